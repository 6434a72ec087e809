import type { Evaluation } from "../../evaluation/evaluation.ts";
import { named } from "../direction.ts";
import { html } from "../markup.ts";
import { count, decimal, percent, signed } from "../numbers.ts";
import { table } from "../parts.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Missing, Section } from "../section.ts";

const TITLE = "Second rater";

export function raters(evaluation: Evaluation): Section | Missing {
  const rows = ofFirstMethod(evaluation, evaluation.tables.raters);
  if (rows.length === 0) {
    return {
      title: TITLE,
      howToGet: html`add a <code>${"<category>_rater2"}</code> column to compare the model with a second person.`,
    };
  }
  return {
    id: "raters",
    title: TITLE,
    guide: `Two people's agreement shows what can be expected of a model. Degradation is the model's kappa less
      theirs, so below 0 the model does worse. PRMSE is how well the model predicts the score that many raters
      would average to, where 1 is perfect.`,
    body: table(TITLE, rows, [
      { head: "Category", cell: (row) => named(row.category) },
      { head: "Rated twice", cell: (row) => count(row.n) },
      { head: "Human exact", cell: (row) => percent(row.humanExact) },
      { head: "Human r", cell: (row) => decimal(row.humanR) },
      { head: "Human kappa", cell: (row) => decimal(row.humanKappa) },
      { head: "Model kappa", cell: (row) => decimal(row.systemKappa) },
      { head: "Degradation", cell: (row) => signed(row.degradation) },
      { head: "PRMSE", cell: (row) => decimal(row.prmse) },
    ]),
    tables: ["raters"],
  };
}
