import { type KappaBand, kappaBand } from "../metrics/kappa.ts";
import { prose } from "./direction.ts";
import { type Content, html, Markup } from "./markup.ts";
import { decimal } from "./numbers.ts";

export interface Column<R> {
  readonly head: Content;
  readonly cell: (row: R) => Content;
  /** Words go on the left, and figures on the right. */
  readonly words?: boolean;
}

/** A wide table scrolls by itself, by keyboard too, and leaves the page still. */
export function scrolling(label: string, table: Markup): Markup {
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0">${table}</div>`;
}

/** The first column names the rows. */
export function table<R>(label: string, rows: readonly R[], given: readonly (Column<R> | false)[]): Markup {
  const [first, ...rest] = given.filter((column) => column !== false);
  const kind = ({ words }: Column<R>): Content => words && html` class="words"`;
  return scrolling(
    label,
    html`<table>
      <thead><tr><th scope="col">${first.head}</th>
        ${rest.map((column) => html`<th scope="col"${kind(column)}>${column.head}</th>`)}</tr></thead>
      <tbody>${rows.map(
        (row) => html`<tr><th scope="row">${first.cell(row)}</th>
          ${rest.map((column) => html`<td${kind(column)}>${column.cell(row)}</td>`)}</tr>`,
      )}</tbody>
    </table>`,
  );
}

/** A figure with small print under it, such as its interval. */
export function stacked(figure: Content, ...details: readonly Content[]): Markup {
  return html`${figure}${details.map((detail) => detail && html`<small>${detail}</small>`)}`;
}

/** A figure that deserves a look. The sign keeps it visible without colour. */
export function marked(figure: string, isMarked: boolean): Content {
  return isMarked ? html`<strong class="marked">◆&nbsp;${figure}</strong>` : figure;
}

export function bandClass(band: KappaBand | null): string {
  return `band-${band?.replace(" ", "-") ?? "none"}`;
}

export function kappaBadge(kappa: number | null): Markup {
  const band = kappa === null ? null : kappaBand(kappa);
  return html`<span class="badge ${bandClass(band)}" title="${band ?? "no kappa"}">${decimal(kappa)}</span>`;
}

/** @param svg From a function in charts/. */
export function figure(caption: Content, svg: string): Markup {
  return html`<figure><figcaption>${caption}</figcaption>${new Markup(svg)}</figure>`;
}

/** Numbers the reasons why figures are undefined, so that a cell needs room only for the number. */
export function footnotes(rows: readonly { readonly reason: string | null }[]): {
  mark: (reason: string | null) => Content;
  list: Content;
} {
  const reasons = [...new Set(rows.flatMap(({ reason }) => reason ?? []))];
  return {
    mark: (reason) => reason !== null && html`<sup>${reasons.indexOf(reason) + 1}</sup>`,
    list:
      reasons.length > 0 &&
      html`<ol class="notes">${reasons.map((reason) => html`<li>${prose(reason)}</li>`)}</ol>`,
  };
}
