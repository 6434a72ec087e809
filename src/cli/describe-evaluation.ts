import type { Evaluation } from "../evaluation/evaluation.ts";
import { SMALLEST_CELL } from "../evaluation/tables/agreement.ts";
import type { Interval } from "../metrics/bootstrap.ts";
import { alignColumns } from "./terminal.ts";

const show = (figure: number | null): string => figure?.toFixed(2) ?? "-";
const span = ({ low, high }: Interval): string => (low === null ? "-" : `${show(low)} to ${show(high)}`);

/** The first method's categories, then the headline figures. */
export function describeEvaluation({ design, methods, tables }: Evaluation): string[] {
  const own = tables.readiness.filter(({ method }) => method === methods[0]);
  const rows = own.map((row) => {
    const judged = tables.categories.find(({ category }) => category === row.category)?.n ?? 0;
    const outlook = {
      ready: "ready",
      "more-labels":
        row.moreLabels === null ? "not ready: too few examples" : `label about ${row.moreLabels} more`,
      reword: "reword it",
      unknown: judged < SMALLEST_CELL ? "not ready: too few judged" : "not ready",
    }[row.outlook];
    return [row.category, show(row.kappa), span(row), row.band ?? "-", outlook];
  });
  return [
    design,
    "",
    ...alignColumns([["Category", "Kappa", "95% interval", "Agreement", "For students"], ...rows]),
    "",
    `Ready for students: ${own.filter(({ outlook }) => outlook === "ready").length} of ${own.length}.`,
    ...tables.summary.map((row) => `Mean kappa of ${row.method}: ${show(row.kappa)} (${span(row)}).`),
    ...tables.comparisons
      .filter(({ category }) => category === null)
      .map((row) => `Difference, ${row.method} less ${row.against}: ${show(row.difference)} (${span(row)}).`),
    ...tables.holistic
      .filter(({ item }) => item === null)
      .map(
        (row) =>
          `Kappa of the total with ${row.method}: ${show(row.composedQwk)} composed, ${show(row.holisticQwk)} holistic; difference ${show(row.difference)} (${span(row)}).`,
      ),
  ];
}
