import type { Evaluation, ReadinessRow } from "../../evaluation/evaluation.ts";
import { named, prose, textAttributes } from "../direction.ts";
import { type Content, html, type Markup } from "../markup.ts";
import { counted, decimal, interval } from "../numbers.ts";
import { kappaBadge } from "../parts.ts";
import { descriptionOf, groupBy, ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

/** Those that need something of the teacher come first. */
const HEADINGS: readonly (readonly [ReadinessRow["outlook"], string])[] = [
  ["reword", "Not ready: reword"],
  ["more-labels", "Not ready: grade more answers"],
  ["unknown", "Not ready yet"],
  ["ready", "Ready for students"],
];

const EACH_ITEM_ALONE =
  "Here each question had a model of its own. The train command learns from all questions together, so its figures can differ.";

/** Where the models that were judged are not the one that a teacher would train. */
const CAVEATS: Partial<Record<Evaluation["protocol"], string>> = {
  item: EACH_ITEM_ALONE,
  holistic: EACH_ITEM_ALONE,
  "between-items":
    "Here each question was graded by a model that had seen only other questions, so this is readiness for a new question. A category that no two questions share cannot be measured that way.",
};

export function verdict(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.readiness);
  if (rows.length === 0) return undefined;
  const byOutlook = groupBy(rows, (row) => row.outlook);
  return {
    id: "verdict",
    title: headline(byOutlook.get("ready")?.length ?? 0, rows.length),
    guide: html`The model graded ${counted(evaluation.responses.judged, "answer")} that it had not learned
      from, and its grades were compared with the human ones. The number beside a category is that agreement,
      called <b>kappa</b>: 0 is no better than guessing, 1 is perfect, and
      <b>${decimal(evaluation.readyKappa)}</b> is needed to be ready.
      ${evaluation.items.length > 1 && CAVEATS[evaluation.protocol]}`,
    body: HEADINGS.map(([outlook, heading]) => {
      const members = byOutlook.get(outlook);
      return (
        members &&
        html`<div class="outlook ${outlook}"><h3>${heading} (${members.length})</h3>
          ${advise(evaluation, members, heading)}</div>`
      );
    }),
    tables: ["readiness"],
  };
}

function headline(ready: number, all: number): string {
  if (all === 1) return `The category is ${ready === 1 ? "" : "not "}ready for students`;
  if (ready === all) return `${all === 2 ? "Both" : `All ${all}`} categories are ready for students`;
  if (ready === 0) return `None of the ${all} categories is ready for students`;
  return `${ready} of ${all} categories ${ready === 1 ? "is" : "are"} ready for students`;
}

/** Advice that several categories share is given once. */
function advise(evaluation: Evaluation, rows: readonly ReadinessRow[], heading: string): Content {
  const byAdvice = groupBy(rows, (row) => (row.advice === `${heading}.` ? "" : row.advice));
  return [...byAdvice]
    .sort(([a], [b]) => Number(a === "") - Number(b === ""))
    .map(
      ([
        advice,
        members,
      ]) => html`<div class="case"><ul class="cards">${members.map((row) => card(evaluation, row))}</ul>
      ${advice !== "" && html`<p class="advice">${members.length > 1 && html`<b>Each of these:</b> `}${prose(advice)}</p>`}</div>`,
    );
}

function card(evaluation: Evaluation, row: ReadinessRow): Markup {
  const description = descriptionOf(evaluation, row.category);
  const range = interval(row);
  return html`<li>${kappaBadge(row.kappa)}<div><b>${named(row.category)}</b>
    ${range !== "" && html`<span class="aside">likely ${range}</span>`}
    ${description && html`<p ${textAttributes(description)}>${description}</p>`}</div></li>`;
}
