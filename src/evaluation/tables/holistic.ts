import type { MethodName } from "../../methods/methods.ts";
import { percentileInterval } from "../../metrics/bootstrap.ts";
import { measureFigures } from "../../metrics/figures.ts";
import type { HolisticRow } from "../evaluation.ts";
import { type HeldOut, partVerdicts, type Verdicts } from "../held-out.ts";
import {
  type Bootstrap,
  kappaOf,
  meanOf,
  meanResampled,
  type Resampled,
  subtract,
  subtractResampled,
} from "../statistics.ts";
import type { Study } from "../study.ts";
import type { Grading } from "../totals.ts";

/** Each item's total as composed from its categories' verdicts, against `totals`, learned in one piece. */
export function compareTotals(
  study: Study,
  { method, verdicts }: HeldOut,
  totals: Verdicts,
  gradings: ReadonlyMap<string, Grading>,
  bootstrap: Bootstrap,
): HolisticRow[] {
  const keyOf = ({ rows, repeats }: Verdicts, at: number): number =>
    repeats[at] * study.responses.length + rows[at];
  const values = new Map<number, Record<string, number>>();
  for (const [category, own] of verdicts) {
    for (const [at, value] of own.system.entries()) {
      const row = values.get(keyOf(own, at)) ?? {};
      values.set(keyOf(own, at), row);
      row[category] = value;
    }
  }
  const byItem = partVerdicts(totals, (at) => study.responses[totals.rows[at]].item);
  const rows: HolisticRow[] = [];
  const differences: Resampled[] = [];
  for (const [item, { scale, gradeOf }] of gradings) {
    const whole = byItem.get(item);
    if (!whole) continue;
    // A model that learned the total had labels for every category, so each has a verdict.
    const parts = {
      ...whole,
      system: whole.rows.map((_, at) => gradeOf(values.get(keyOf(whole, at))) as number),
    };
    const [composed, holistic] = [parts, whole].map((pairs) => measureFigures(pairs, scale));
    const resampled = subtractResampled(bootstrap(parts, kappaOf), bootstrap(whole, kappaOf));
    differences.push(resampled);
    rows.push({
      method,
      item,
      n: new Set(whole.rows).size,
      composedLinearKappa: composed.linearKappa,
      holisticLinearKappa: holistic.linearKappa,
      composedQwk: composed.qwk,
      holisticQwk: holistic.qwk,
      composedF1: composed.f1,
      holisticF1: holistic.f1,
      difference: subtract(composed.qwk, holistic.qwk),
      ...percentileInterval(resampled),
    });
  }
  return [meanRow(method, rows, differences), ...rows];
}

function meanRow(
  method: MethodName,
  rows: readonly HolisticRow[],
  differences: readonly Resampled[],
): HolisticRow {
  // Both sides are averaged over the same items.
  const paired = rows.filter(({ difference }) => difference !== null);
  const mean = (figure: Exclude<keyof HolisticRow, "method" | "item">): number | null =>
    meanOf(paired.map((row) => row[figure]));
  return {
    method,
    item: null,
    n: paired.reduce((sum, { n }) => sum + n, 0),
    composedLinearKappa: mean("composedLinearKappa"),
    holisticLinearKappa: mean("holisticLinearKappa"),
    composedQwk: mean("composedQwk"),
    holisticQwk: mean("holisticQwk"),
    composedF1: mean("composedF1"),
    holisticF1: mean("holisticF1"),
    difference: mean("difference"),
    ...percentileInterval(meanResampled(differences)),
  };
}
