import { RESAMPLES } from "../metrics/bootstrap.ts";
import { count } from "../tables/wording.ts";
import type { Split } from "./evaluation.ts";
import type { Settings } from "./options.ts";
import type { Plan } from "./protocols/plan.ts";
import type { Study } from "./study.ts";

function describeSplit(split: Split, isCurve: boolean): string {
  switch (split.kind) {
    case "folds":
      return `, judged by stratified ${split.folds}-fold cross-validation`;
    case "hold-out":
      return `, judged on a ${isCurve ? "fixed " : ""}stratified ${Math.round(100 * split.share)}% hold-out`;
    case "given-folds":
      return isCurve
        ? ", judged on the fold of the table's first row"
        : `, judged on the table's own ${split.folds} folds`;
    case "test-file":
      return ", judged on a separate test file";
    case "items":
      return "";
  }
}

/** What the groups guarantee, or what a split that we did not draw gives away. */
function describeGroups({ responses, groups }: Study, { split, trials }: Plan): string {
  if (split.kind === "folds" || split.kind === "hold-out") {
    const groupOf = new Map(responses.map(({ student }, row) => [student, groups[row]]));
    if (responses.every(({ student }) => !student)) return " Identical texts were kept together.";
    return responses.every(({ student }, row) => !student || groupOf.get(student) === groups[row])
      ? " A student's rows, and identical texts, were kept together."
      : " Identical texts were kept together. Some students' rows were parted, or most rows would have been in one fold.";
  }
  const leaked = new Set<number>();
  for (const { train, test } of trials.filter(({ repeat }) => repeat === 0)) {
    const trained = new Set(train.map((row) => groups[row]));
    for (const row of test) if (trained.has(groups[row])) leaked.add(row);
  }
  return leaked.size > 0
    ? ` ${count(leaked.size, "held-out response")} shared a student or a wording with a training row.`
    : "";
}

export function describeDesign(study: Study, plan: Plan, { repeats, seed, protocol }: Settings): string {
  const split = describeSplit(plan.split, protocol === "learning-curve");
  const repeated = repeats > 1 ? `, repeated ${repeats} times` : "";
  const tested = new Set(plan.trials.flatMap(({ test }) => test));
  const untested = study.rows.filter((row) => !tested.has(row)).length;
  const unjudged = untested > 0 ? ` ${count(untested, "response")} served only for training.` : "";
  const intervals = `Intervals are 95% percentile intervals from ${RESAMPLES} bootstrap resamples.`;
  return `${plan.models}${split}${repeated} (seed ${seed}).${unjudged}${describeGroups(study, plan)} ${intervals}`;
}
