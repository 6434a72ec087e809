import type { Evaluation } from "../../evaluation/evaluation.ts";
import { reviewChart } from "../charts/review.ts";
import { html, Markup } from "../markup.ts";
import { decimal, percent } from "../numbers.ts";
import { table } from "../parts.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

const TITLE = "What a teacher's review adds";

export function review(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.review);
  if (rows.every((row) => row.kappa === null)) return undefined;
  return {
    id: "review",
    title: TITLE,
    guide: `The mean kappa if a person checks the least confident verdicts, and always gives them the human
      label. The steeper the start, the more a little checking gains.`,
    body: html`<div class="beside">${new Markup(reviewChart(rows, evaluation.readyKappa))}${table(
      TITLE,
      rows,
      [
        { head: "Sent to review", cell: (row) => percent(row.share) },
        { head: "Mean kappa", cell: (row) => decimal(row.kappa) },
      ],
    )}</div>`,
    tables: ["review"],
  };
}
