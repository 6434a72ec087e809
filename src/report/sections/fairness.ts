import type { Evaluation, FairnessRow, GroupRow } from "../../evaluation/evaluation.ts";
import { named } from "../direction.ts";
import { type Content, html } from "../markup.ts";
import { count, decimal, pValue, signed } from "../numbers.ts";
import { type Column, footnotes, marked, stacked, table } from "../parts.ts";
import { groupBy, inPages, ofFirstMethod } from "../rows.ts";
import type { Missing, Section } from "../section.ts";

const TITLE = "Fairness";
const LARGEST_DSM = 0.1;
const SIGNIFICANCE = 0.05;
/** As many as fit across A4. */
const MOST_GROUPS = 5;

const REGRESSIONS = [
  ["osa", "Score accuracy", "Are the model's errors larger in some groups than in others?"],
  ["osd", "Score difference", "Does the model score some groups too high or too low?"],
  ["csd", "Conditional difference", "Does it do so even among answers with the same human label?"],
] as const;

export function fairness(evaluation: Evaluation): Section | Missing {
  const groups = groupBy(ofFirstMethod(evaluation, evaluation.tables.groups), (row) => row.by);
  const regressions = groupBy(ofFirstMethod(evaluation, evaluation.tables.fairness), (row) => row.by);
  if (groups.size + regressions.size === 0) {
    return { title: TITLE, howToGet: html`add <code>--group COLUMN</code> to compare groups of students.` };
  }
  return {
    id: "fairness",
    title: TITLE,
    guide: `The difference in standardised means (DSM) is above 0 where the model favours a group more than the
      human did, and below 0 where it is harsher. ◆ marks a DSM beyond ±${decimal(LARGEST_DSM)}, which deserves
      a look, though small groups often get there by chance.`,
    body: [...new Set([...groups.keys(), ...regressions.keys()])].map((by) => [
      html`<h3>By ${named(by)}</h3>`,
      groupTables(groups.get(by) ?? []),
      regressionTable(regressions.get(by) ?? []),
    ]),
    tables: ["groups", "fairness"],
  };
}

function groupTables(rows: readonly GroupRow[]): Content {
  const notes = footnotes(rows);
  const byCategory = [...groupBy(rows, (row) => row.category).values()];
  const column = (group: string): Column<GroupRow[]> => ({
    head: stacked(named(group), "DSM"),
    cell: (members) => {
      const row = members.find((each) => each.group === group);
      if (!row) return undefined;
      const isLarge = Math.abs(row.dsm ?? 0) > LARGEST_DSM;
      // A marked 0.104 must not read as 0.10.
      const digits = isLarge && decimal(Math.abs(row.dsm ?? 0)) === decimal(LARGEST_DSM) ? 3 : 2;
      return stacked(
        [marked(signed(row.dsm, digits), isLarge), notes.mark(row.reason)],
        [row.kappa !== null && `kappa ${decimal(row.kappa)}, `, `n ${count(row.n)}`],
      );
    },
  });
  return [
    inPages([...new Set(rows.map((row) => row.group))], MOST_GROUPS).map((names) =>
      table("DSM by group", byCategory, [
        { head: "Category", cell: ([row]) => named(row.category) },
        ...names.map(column),
      ]),
    ),
    notes.list,
  ];
}

function regressionTable(rows: readonly FairnessRow[]): Content {
  if (rows.length === 0) return undefined;
  const columns = REGRESSIONS.map(
    ([key, name]): Column<FairnessRow> => ({
      head: stacked(name, key.toUpperCase()),
      cell: (row) =>
        stacked(marked(decimal(row[key], 3), (row[`${key}P`] ?? 1) < SIGNIFICANCE), pValue(row[`${key}P`])),
    }),
  );
  return html`<div class="guide"><p>Three regressions each ask a question. The figure is the share of variance
      that the group explains (adjusted R²), so about 0 means no. ◆ marks p below ${SIGNIFICANCE}, which one
      test in twenty reaches by chance.</p>
    <ul>${REGRESSIONS.map(([, name, question]) => html`<li><b>${name}.</b> ${question}</li>`)}</ul></div>
    ${table("Fairness regressions", rows, [{ head: "Category", cell: (row) => named(row.category) }, ...columns])}`;
}
