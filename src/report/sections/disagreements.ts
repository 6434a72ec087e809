import type { DisagreementRow, Evaluation } from "../../evaluation/evaluation.ts";
import { named, textAttributes } from "../direction.ts";
import { highlight, type Piece, shorten } from "../excerpt.ts";
import { type Content, html, type Markup } from "../markup.ts";
import { percent } from "../numbers.ts";
import { table } from "../parts.ts";
import { groupBy, ofFirstMethod } from "../rows.ts";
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
      "Here the model was sure, and the human said otherwise. These are often slips in labelling. ",
      withoutText
        ? html`This report was made without student text; add <code>--text</code> to read the answers.`
        : html`Read each and correct the label if need be. The words that drove a verdict are
          <mark>highlighted</mark>; there may be none where the model found an idea missing.`,
    ],
    body: withoutText
      ? table(TITLE, rows, [
          { head: "Category", cell: (row) => named(row.category) },
          { head: "Item", cell: (row) => named(row.item), words: true },
          { head: "Human", cell: (row) => row.label },
          { head: "Model", cell: (row) => row.value },
          { head: "Confidence", cell: (row) => confidence(row) },
        ])
      : [...groupBy(rows, (row) => row.category)].map(([category, members]) => {
          const description = evaluation.categories.find(({ name }) => name === category)?.description;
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
      <span class="aside">${confidence(row)} sure · item ${named(row.item)}
        ${row.id !== null && html`· answer ${named(row.id)}`}</span></p>
    ${whole.length > 0 ? quote(short ?? whole) : html`<p class="aside">No text.</p>`}
    ${short && html`<details><summary>The whole answer</summary>${quote(whole)}</details>`}
  </article>`;
}
