import type { CategoryRow, Evaluation } from "../../evaluation/evaluation.ts";
import { KAPPA_BANDS, type KappaBand } from "../../metrics/kappa.ts";
import { named } from "../direction.ts";
import { type Content, html, type Markup } from "../markup.ts";
import { count, decimal, percent } from "../numbers.ts";
import { bandClass, footnotes, scrolling, stacked } from "../parts.ts";
import { groupBy, inPages, ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

/** As many as fit across A4. */
const MOST_COLUMNS = 13;
/** The categories' names stand on end if, side by side, they would need room for more letters than this. */
const LETTERS_ACROSS = 72;

export function items(evaluation: Evaluation): Section | undefined {
  const cells = ofFirstMethod(evaluation, evaluation.tables.items);
  if (cells.length === 0) return undefined;
  const byItem = groupBy(cells, (row) => row.item);
  const pooled = byItem.size > 1 ? ofFirstMethod(evaluation, evaluation.tables.categories) : [];
  const judged = new Set(cells.map((row) => row.category));
  const notes = footnotes([...cells, ...pooled].filter((row) => judged.has(row.category)));
  const categories = evaluation.categories.map(({ name }) => name).filter((name) => judged.has(name));

  const line = (head: Content, rows: readonly CategoryRow[], columns: readonly string[]): Content => {
    const found = columns.map((category) => rows.find((row) => row.category === category));
    return (
      found.some(Boolean) &&
      html`<tr><th scope="row">${head}</th>
        ${found.map((row) => (row ? cell(row, notes.mark(row.reason)) : html`<td></td>`))}</tr>`
    );
  };
  const grid = (columns: readonly string[]): Markup =>
    html`<table class="kappas ${fitAcross(columns) ? "level" : "upright"}">
      <thead><tr><th scope="col">Item</th>
        ${columns.map((name) => html`<th scope="col"><span>${named(name)}</span></th>`)}</tr></thead>
      <tbody>${evaluation.items.map(({ name }) => line(named(name), byItem.get(name) ?? [], columns))}</tbody>
      <tbody class="pooled">${line("All items", pooled, columns)}</tbody>
    </table>`;

  return {
    id: "items",
    title: "Kappa by item and category",
    guide: html`The darker a cell, the better the model agrees with the human there. Under each kappa are its
      interval${cells.some((row) => row.sd !== null) && ", its standard deviation (SD) between runs"} and the
      number of answers (n). A cell is empty where the category was not judged on that item.`,
    body: [
      legend(),
      inPages(categories, MOST_COLUMNS).map((columns) =>
        scrolling("Kappa by item and category", grid(columns)),
      ),
      notes.list,
    ],
    tables: ["items"],
  };
}

function fitAcross(names: readonly string[]): boolean {
  // A column is at least as wide as its figures, and a long name wraps.
  return names.reduce((sum, { length }) => sum + Math.max(9, Math.min(14, length)), 0) <= LETTERS_ACROSS;
}

function cell(row: CategoryRow, note: Content): Markup {
  const brief = (value: number): string => decimal(value).replace("0.", ".").replace("1.00", "1");
  return html`<td class="${bandClass(row.band)}" title="${row.band ?? "no kappa"}">${stacked(
    html`<b>${decimal(row.qwk)}</b>${note}`,
    row.low !== null && row.high !== null && `${brief(row.low)}, ${brief(row.high)}`,
    row.qwk === null && row.exact !== null && html`${percent(row.exact)}<br>agree`,
    row.sd !== null && `SD ${brief(row.sd)}`,
    `n ${count(row.n)}`,
  )}</td>`;
}

function legend(): Markup {
  const bands = Object.entries(KAPPA_BANDS) as [KappaBand, number][];
  return html`<ul class="legend" aria-label="The bands of Landis and Koch">${bands.map(([band, from], at) => {
    const to = at === 0 ? 1 : bands[at - 1][1] - 0.01;
    const range = Number.isFinite(from) ? `${decimal(from)}–${decimal(to)}` : "below 0";
    return html`<li class="${bandClass(band)}"><b>${band}</b> ${range}</li>`;
  })}</ul>`;
}
