import type { Evaluation } from "../../evaluation/evaluation.ts";
import { levelCount } from "../../rubric/scale.ts";
import { confusionChart, MOST_NUMBERED_LEVELS } from "../charts/confusion.ts";
import { named } from "../direction.ts";
import { html } from "../markup.ts";
import { figure } from "../parts.ts";
import { groupBy, ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

export function confusion(evaluation: Evaluation): Section | undefined {
  const byCategory = groupBy(ofFirstMethod(evaluation, evaluation.tables.confusion), (row) => row.category);
  if (byCategory.size === 0) return undefined;
  const categories = evaluation.categories.filter(({ name }) => byCategory.has(name));
  return {
    id: "confusion",
    title: "Confusion matrices",
    guide: [
      `Each cell counts the answers with that human label (row) and that verdict (column). On the diagonal the
        two agree; above it the model gave more than the human, and below it less.`,
      categories.some(({ scale }) => levelCount(scale) > MOST_NUMBERED_LEVELS) &&
        " On a long scale, a darker cell holds more answers.",
      evaluation.repeats > 1 && " Counts are means over the runs, rounded.",
    ],
    body: html`<div class="matrices">${categories.map(({ name, scale }) =>
      figure(named(name), confusionChart(name, scale, byCategory.get(name) ?? [])),
    )}</div>`,
    tables: ["confusion"],
  };
}
