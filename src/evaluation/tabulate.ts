import type { MethodName } from "../methods/methods.ts";
import type { Response } from "../rubric/response.ts";
import type { Tables, VerdictRow } from "./evaluation.ts";
import { gatherVerdicts, type HeldOut } from "./held-out.ts";
import type { Settings } from "./options.ts";
import type { Plan, Trial } from "./protocols/plan.ts";
import type { Outcome } from "./run-trial.ts";
import { createBootstrap } from "./statistics.ts";
import type { Study } from "./study.ts";
import { compareMethods, measureAgreement } from "./tables/agreement.ts";
import { measureCalibration, measureReview } from "./tables/confidence.ts";
import { measureCurves } from "./tables/curves.ts";
import { findDisagreements } from "./tables/disagreements.ts";
import { accountForExcluded } from "./tables/excluded.ts";
import { compareTotals } from "./tables/holistic.ts";
import { compareGroups, compareRaters } from "./tables/people.ts";
import { measureQuality } from "./tables/quality.ts";
import { judgeReadiness } from "./tables/readiness.ts";
import { listVerdicts } from "./tables/verdicts.ts";
import { createGrading, TOTAL } from "./totals.ts";

/** All that an evaluation has run. */
export interface Runs {
  readonly study: Study;
  readonly settings: Settings;
  readonly plan: Plan;
  readonly outcomes: ReadonlyMap<MethodName, ReadonlyMap<Trial, Outcome>>;
  /** Every response that was given, labelled or not. */
  readonly given: readonly Response[];
  /** By column, each row's group for fairness. */
  readonly columns: ReadonlyMap<string, readonly string[]>;
}

/** Turns verdicts into every table, and counts the responses that were judged. */
export function tabulate({ study, settings, plan, outcomes, given, columns }: Runs): {
  tables: Tables;
  judged: number;
  verdicts?: VerdictRow[];
} {
  const testedRows = new Set(plan.trials.flatMap(({ test }) => test));
  const bootstrap = createBootstrap(study, testedRows, settings.seed);
  const gradings = createGrading(study);

  const byMethod = [...outcomes].map(([method, own]) => {
    const names = Object.keys(study.rubric.categories);
    const heldOut: HeldOut = {
      method,
      verdicts: new Map(names.map((name) => [name, gatherVerdicts(name, plan.trials, own)])),
    };
    const agreement = measureAgreement(study, heldOut, bootstrap);
    const calibration = measureCalibration(heldOut);
    const curves = measureCurves(study, method, plan.curve ?? [], own);
    const raters = compareRaters(study, heldOut);
    const readiness = agreement.categories.map((row) => {
      const isOwn = ({ category }: { category: string }): boolean => category === row.category;
      return judgeReadiness(study, row, curves.filter(isOwn), raters.find(isOwn));
    });
    const holistic =
      settings.protocol === "holistic"
        ? compareTotals(study, heldOut, gatherVerdicts(TOTAL, plan.trials, own), gradings, bootstrap)
        : [];
    return {
      heldOut,
      agreement,
      calibration,
      curves,
      raters,
      readiness,
      holistic,
      ...compareGroups(study, heldOut, columns),
    };
  });
  const all = <Row>(rowsOf: (each: (typeof byMethod)[number]) => readonly Row[]): Row[] =>
    byMethod.flatMap(rowsOf);
  const [{ heldOut: first }] = byMethod;

  const tables: Tables = {
    summary: byMethod.map(({ agreement, calibration }) => ({
      ...agreement.summary,
      calibrationError: calibration.error,
    })),
    comparisons: compareMethods(byMethod.map(({ agreement }) => agreement)),
    readiness: all(({ readiness }) => readiness),
    categories: all(({ agreement }) => agreement.categories),
    intervals: all(({ agreement }) => agreement.intervals),
    items: all(({ agreement }) => agreement.items),
    curves: all(({ curves }) => curves),
    holistic: all(({ holistic }) => holistic),
    tree: [...outcomes].flatMap(([method, own]) =>
      (own.get(plan.trials[0])?.piles ?? []).map((pile) => ({ method, ...pile })),
    ),
    confusion: all(({ agreement }) => agreement.confusion),
    raters: all(({ raters }) => raters),
    groups: all(({ groups }) => groups),
    fairness: all(({ fairness }) => fairness),
    quality: all(({ heldOut }) => measureQuality(study, heldOut, gradings)),
    calibration: all(({ calibration }) => calibration.rows),
    review: all(({ heldOut }) => measureReview(heldOut)),
    disagreements: findDisagreements(study, first),
    excluded: accountForExcluded(study, given, testedRows, first, settings.accounts ?? []),
  };
  const verdicts = settings.verdicts ? all(({ heldOut }) => listVerdicts(study, heldOut)) : undefined;
  return { tables, judged: new Set([...first.verdicts.values()].flatMap(({ rows }) => rows)).size, verdicts };
}
