import { measureFairness } from "../../metrics/fairness.ts";
import { measureRaters } from "../../metrics/raters.ts";
import { scaleOf } from "../../rubric/rubric.ts";
import type { FairnessRow, GroupRow, RaterRow } from "../evaluation.ts";
import { firstVerdicts, type HeldOut } from "../held-out.ts";
import { kappaOf } from "../statistics.ts";
import type { Study } from "../study.ts";

/** The system beside a second rater, for the categories that have one. */
export function compareRaters({ rubric, responses }: Study, { method, verdicts }: HeldOut): RaterRow[] {
  return [...verdicts].flatMap(([category, own]) => {
    const { rows, human, system } = firstVerdicts(own);
    const second = rows.map((row) => responses[row].secondLabels?.[category] ?? Number.NaN);
    if (second.every(Number.isNaN)) return [];
    const {
      n,
      human: between,
      degradation,
      prmse,
    } = measureRaters(human, system, second, scaleOf(rubric, category));
    const humans = { humanKappa: between.qwk, humanExact: between.exact, humanR: between.r };
    return [
      {
        method,
        category,
        n,
        ...humans,
        systemKappa: kappaOf({ human, system }),
        degradation: degradation.qwk,
        prmse,
      },
    ];
  });
}

/** @param columns By column, each row's group. */
export function compareGroups(
  { rubric }: Study,
  { method, verdicts }: HeldOut,
  columns: ReadonlyMap<string, readonly string[]>,
): { groups: GroupRow[]; fairness: FairnessRow[] } {
  const groups: GroupRow[] = [];
  const fairness: FairnessRow[] = [];
  for (const [by, cells] of columns) {
    for (const [category, own] of verdicts) {
      const { rows, human, system } = firstVerdicts(own);
      const measured = measureFairness(
        human,
        system,
        rows.map((row) => cells[row]),
        scaleOf(rubric, category),
      );
      for (const { group, n, figures, dsm, reason } of measured.groups) {
        groups.push({ method, category, by, group, n, kappa: figures.qwk, dsm, reason });
      }
      const { osa, osd, csd } = measured;
      fairness.push({
        method,
        category,
        by,
        osa: osa.r2,
        osaP: osa.p,
        osd: osd.r2,
        osdP: osd.p,
        csd: csd.r2,
        csdP: csd.p,
      });
    }
  }
  return { groups, fairness };
}
