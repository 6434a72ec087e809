import type { CategoryRow, Evaluation } from "../../evaluation/evaluation.ts";
import type { FigureName } from "../../metrics/figures.ts";
import { levelCount } from "../../rubric/scale.ts";
import { named } from "../direction.ts";
import { html } from "../markup.ts";
import { count, decimal, type Format, interval, percent, signed } from "../numbers.ts";
import { type Column, footnotes, stacked, table } from "../parts.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

export function figures(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.categories);
  if (rows.length === 0) return undefined;
  const intervals = ofFirstMethod(evaluation, evaluation.tables.intervals);
  const notes = footnotes(rows);
  // On two levels the three kappas are equal, and every verdict is adjacent.
  const hasScale = evaluation.categories.some(({ scale }) => levelCount(scale) > 2);
  const category: Column<CategoryRow> = { head: "Category", cell: (row) => named(row.category) };
  const column = (head: string, figure: FigureName, format: Format = decimal): Column<CategoryRow> => ({
    head,
    cell: (row) => {
      const found = intervals.find((each) => each.category === row.category && each.figure === figure);
      const note = figure === "qwk" && notes.mark(row.reason);
      return stacked([format(row[figure]), note], found && interval(found, format));
    },
  });
  return {
    id: "figures",
    title: "All figures by category",
    guide: `Each category's items are pooled, and each figure has its interval under it. On a yes-or-no
      category the mean is the share of answers that have it.`,
    body: [
      table("Agreement by category", rows, [
        category,
        { head: "n", cell: (row) => count(row.n) },
        { head: "Human mean", cell: (row) => decimal(row.humanMean) },
        { head: "Model mean", cell: (row) => decimal(row.systemMean) },
        column(hasScale ? "Quadratic kappa" : "Kappa", "qwk"),
        hasScale && column("Linear kappa", "linearKappa"),
        hasScale && column("Unweighted kappa", "kappa"),
        column("Exact (accuracy)", "exact", percent),
        hasScale && column("Within one step", "adjacent", percent),
        !hasScale && column("SMD", "smd", signed),
      ]),
      notes.list,
      table("Errors by category", rows, [
        category,
        column("Precision", "precision"),
        column("Recall", "recall"),
        column("F1", "f1"),
        column("r", "r"),
        column("R²", "r2"),
        column("RMSE", "rmse"),
        hasScale && column("SMD", "smd", signed),
      ]),
      html`<p class="notes">Precision is how often the model is right when it gives credit, recall is how much
        of the human's credit it finds, and F1 balances them${hasScale && "; on a scale they are means over its values"}.
        r is the correlation, R² the share of variance explained, and RMSE the typical error in points. SMD is
        the model's mean less the human's, in standard deviations: above 0 is lenient.</p>`,
    ],
    tables: ["categories", "intervals"],
  };
}
