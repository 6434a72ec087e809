import type { Evaluation, HolisticRow } from "../../evaluation/evaluation.ts";
import { differenceChart } from "../charts/difference.ts";
import { named } from "../direction.ts";
import { html, Markup } from "../markup.ts";
import { count, decimal, gain, interval } from "../numbers.ts";
import { type Column, stacked, table } from "../parts.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

export function holistic(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.holistic);
  if (rows.length === 0) return undefined;
  const meanFirst = rows.toSorted((a, b) => Number(a.item !== null) - Number(b.item !== null));
  const pair = (head: string, figure: "LinearKappa" | "Qwk" | "F1"): Column<HolisticRow> => ({
    head: stacked(head, "composed / holistic"),
    cell: (row) => `${decimal(row[`composed${figure}`])} / ${decimal(row[`holistic${figure}`])}`,
  });
  return {
    id: "holistic",
    title: "Composed against holistic total",
    guide: `The composed total adds up the categories' verdicts, and the holistic one comes from a model that
      learned only the total. A difference in quadratic kappa above 0 favours composing, and is unlikely to be
      luck if its interval leaves out 0 (a filled dot).`,
    body: table("Composed against holistic total", meanFirst, [
      { head: "Item", cell: (row) => (row.item === null ? html`<b>Mean</b>` : named(row.item)) },
      { head: "n", cell: (row) => count(row.n) },
      pair("F1", "F1"),
      pair("Linear kappa", "LinearKappa"),
      pair("Quadratic kappa", "Qwk"),
      { head: "Difference", cell: (row) => stacked(gain(row.difference), interval(row, gain)) },
      { head: "← holistic · composed →", cell: (row) => new Markup(differenceChart(row, rows)) },
    ]),
    tables: ["holistic"],
  };
}
