import type { DisagreementRow, Evaluation } from "../../evaluation/evaluation.ts";
import { named, textAttributes } from "../direction.ts";
import { highlight, type Piece, shorten } from "../excerpt.ts";
import { type Content, html, type Markup } from "../markup.ts";
import { percent } from "../numbers.ts";
import { table } from "../parts.ts";
import { descriptionOf, groupBy, ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

const TITLE = "Confident disagreements";

export function isWithoutText({ tables }: Evaluation): boolean {
  return tables.disagreements.length > 0 && tables.disagreements.every((row) => row.text === null);
}

export function disagreements(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.disagreements);
  if (rows.length === 0) return undefined;
  const withoutText = isWithoutText(evaluation);
  return {
    id: "disagreements",
    title: TITLE,
    guide: [
      "When a confident verdict differs from its label, the label is often a slip. ",
      withoutText
        ? "This report was made without student text, so the answers are not shown."
        : html`Read these and correct them if need be. The words that drove a verdict, if any
          did, are <mark>highlighted</mark>.`,
    ],
    body: withoutText
      ? // With no id to look an answer up by, a list would tell the reader nothing.
        rows.some((row) => row.id !== null) &&
        table(TITLE, rows, [
          { head: "Answer", cell: (row) => row.id !== null && named(row.id) },
          { head: "Category", cell: (row) => named(row.category), words: true },
          { head: "Item", cell: (row) => named(row.item), words: true },
          { head: "Human", cell: (row) => row.label },
          { head: "Model", cell: (row) => row.value },
          { head: "Confidence", cell: (row) => confidence(row) },
        ])
      : [...groupBy(rows, (row) => row.category)].map(([category, members]) => {
          const description = descriptionOf(evaluation, category);
          return html`<h3>${named(category)}
            ${description && html`<span class="aside">${named(description)}</span>`}</h3>
            ${members.map((row) => answer(evaluation, row))}`;
        }),
    tables: ["disagreements"],
  };
}

/** A verdict that may well be wrong must not claim to be certain. */
function confidence(row: DisagreementRow): string {
  return row.confidence > 0.99 ? "over 99%" : percent(row.confidence);
}

function answer(evaluation: Evaluation, row: DisagreementRow): Markup {
  const language = evaluation.items.find(({ name }) => name === row.item)?.language;
  const whole = highlight(row.text ?? "", row.evidence);
  const short = shorten(whole);
  const attributes = textAttributes(whole.map(({ text }) => text).join(""), language);
  const quote = (pieces: readonly Piece[]): Content =>
    html`<blockquote ${attributes}>${pieces.map(({ text, isEvidence }) =>
      isEvidence ? html`<mark>${text}</mark>` : text,
    )}</blockquote>`;
  return html`<article class="answer">
    <p><b>Human ${row.label}, model ${row.value}</b>
      <span class="aside">confidence ${confidence(row)} · item ${named(row.item)}
        ${row.id !== null && html`· answer ${named(row.id)}`}</span></p>
    ${whole.length > 0 ? quote(short ?? whole) : html`<p class="aside">No text.</p>`}
    ${short && html`<details><summary>The whole answer</summary>${quote(whole)}</details>`}
  </article>`;
}
