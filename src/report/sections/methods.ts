import type { ComparisonRow, Evaluation } from "../../evaluation/evaluation.ts";
import { differenceChart, isClear } from "../charts/difference.ts";
import { named } from "../direction.ts";
import { html, Markup } from "../markup.ts";
import { decimal, gain, interval, percent } from "../numbers.ts";
import { stacked, table } from "../parts.ts";
import { groupBy } from "../rows.ts";
import type { Section } from "../section.ts";

export function methods(evaluation: Evaluation): Section | undefined {
  if (evaluation.methods.length < 2) return undefined;
  const { summary, comparisons } = evaluation.tables;
  return {
    id: "methods",
    title: "Methods side by side",
    guide: html`The methods learned from and were judged on the same answers, so their differences are paired:
      one whose interval leaves out 0 (a filled dot) is unlikely to be luck. The rest of this report is about
      <code>${evaluation.methods[0]}</code>.`,
    body: [
      table("Methods", summary, [
        { head: "Method", cell: (row) => row.method },
        { head: "Mean kappa", cell: (row) => stacked(decimal(row.kappa), interval(row)) },
        { head: "Mean over cells", cell: (row) => decimal(row.itemKappa) },
        { head: "Good cells", cell: (row) => percent(row.goodShare) },
        { head: "Calibration error", cell: (row) => decimal(row.calibrationError, 3) },
      ]),
      [...groupBy(comparisons, (row) => row.method).values()].map((rows) => compare(evaluation, rows)),
    ],
    tables: ["comparisons"],
  };
}

function compare({ tables }: Evaluation, rows: readonly ComparisonRow[]): Markup {
  const { method, against } = rows[0];
  const mean = rows.find((row) => row.category === null);
  const byCategory = rows.filter((row) => row.category !== null);
  const kappaOf = (name: string, category: string | null): number | null =>
    (category === null
      ? tables.summary.find((row) => row.method === name)?.kappa
      : tables.categories.find((row) => row.method === name && row.category === category)?.qwk) ?? null;
  const finding =
    mean && isClear(mean)
      ? `${method} does ${(mean.low ?? 0) > 0 ? "better" : "worse"} than ${against} overall`
      : `${method} and ${against} do not clearly differ overall`;
  return html`<h3>${finding}</h3>${table(
    `${method} against ${against}`,
    mean ? [mean, ...byCategory] : rows,
    [
      { head: "Category", cell: (row) => (row.category === null ? html`<b>Mean</b>` : named(row.category)) },
      { head: against, cell: (row) => decimal(kappaOf(against, row.category)) },
      { head: method, cell: (row) => decimal(kappaOf(method, row.category)) },
      { head: "Difference", cell: (row) => gain(row.difference) },
      { head: "Interval", cell: (row) => interval(row, gain) },
      {
        head: `← ${against} · ${method} →`,
        cell: (row) => new Markup(differenceChart(row, tables.comparisons)),
      },
    ],
  )}`;
}
