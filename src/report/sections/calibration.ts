import type { Evaluation } from "../../evaluation/evaluation.ts";
import { calibrationChart } from "../charts/calibration.ts";
import { html, Markup } from "../markup.ts";
import { count, decimal, percent } from "../numbers.ts";
import { table } from "../parts.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

export function calibration(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.calibration);
  if (rows.length === 0) return undefined;
  const error = ofFirstMethod(evaluation, evaluation.tables.summary).at(0)?.calibrationError ?? null;
  return {
    id: "calibration",
    title: "Calibration",
    guide: [
      `Verdicts given with 80% confidence should be right 80% of the time. Dots under the dotted line are
        overconfident, and larger dots hold more verdicts.`,
      error !== null &&
        ` The mean gap (expected calibration error) is ${decimal(100 * error, 1)} percentage points.`,
    ],
    body: html`<div class="beside">${new Markup(calibrationChart(rows))}${table("Calibration", rows, [
      { head: "Confidence", cell: (row) => `${percent(row.from)} to ${percent(row.to)}` },
      { head: "Verdicts", cell: (row) => count(row.n) },
      { head: "Expected right", cell: (row) => percent(row.confidence) },
      { head: "Right", cell: (row) => percent(row.accuracy) },
    ])}</div>`,
    tables: ["calibration"],
  };
}
