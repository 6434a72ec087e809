import type { Evaluation } from "../../evaluation/evaluation.ts";
import { learningCurveChart } from "../charts/learning-curve.ts";
import { named } from "../direction.ts";
import { html } from "../markup.ts";
import { decimal } from "../numbers.ts";
import { figure } from "../parts.ts";
import { groupBy, ofFirstMethod } from "../rows.ts";
import type { Missing, Section } from "../section.ts";

const TITLE = "Learning curves";

export function curves(evaluation: Evaluation): Section | Missing {
  const rows = ofFirstMethod(evaluation, evaluation.tables.curves);
  if (rows.length === 0) {
    return { title: TITLE, howToGet: html`add <code>--curve</code> to see whether more labels would help.` };
  }
  return {
    id: "curves",
    title: TITLE,
    guide: `If the solid line is still rising at its right end, more labels will help. If it has levelled off
      under the ready line, the category needs rewording. Shading is one standard deviation between runs.`,
    body: html`<ul class="key"><li class="held-out">New (held-out) answers</li>
        <li class="training">Training answers</li>
        <li class="threshold">Ready: ${decimal(evaluation.readyKappa)}</li></ul>
      <div class="multiples">${[...groupBy(rows, (row) => row.category)].map(([category, points]) =>
        figure(named(category), learningCurveChart(category, points, evaluation.readyKappa)),
      )}</div>`,
    tables: ["curves"],
  };
}
