import type { Evaluation } from "../../evaluation/evaluation.ts";
import { prose } from "../direction.ts";
import { html } from "../markup.ts";
import { counted, decimal, interval, percent } from "../numbers.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

export function design(evaluation: Evaluation): Section {
  const summary = ofFirstMethod(evaluation, evaluation.tables.summary).at(0);
  const range = summary ? interval(summary) : "";
  const facts = [[decimal(evaluation.kappa), `Mean kappa over categories${range && ` (${range})`}`]];
  if (summary && evaluation.items.length > 1) {
    facts.push(
      [decimal(summary.itemKappa), "Mean kappa over item-by-category cells"],
      [percent(summary.goodShare), "Cells that are good or very good"],
    );
  }
  return {
    id: "design",
    title: "How it was measured",
    body: html`<p>${prose(evaluation.design)}</p>
      <ul class="facts">${facts.map(([value, name]) => html`<li><b>${value}</b> ${name}</li>`)}</ul>
      <p class="guide">A <i>label</i> is a human's grade for one category of one answer, and a <i>verdict</i>
        is the model's. An <i>item</i> is a question. Kappa is Cohen's on a yes-or-no category and quadratic
        weighted on a scale. A range such as 0.55 to 0.70 is a 95% bootstrap interval, and n/a is an undefined
        figure. Protocol <code>${evaluation.protocol}</code>, ${counted(evaluation.repeats, "run")},
        seed ${evaluation.seed}.</p>`,
    tables: ["summary"],
  };
}
