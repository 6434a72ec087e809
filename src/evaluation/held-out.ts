import type { MethodName } from "../methods/methods.ts";
import type { Evidence } from "../scoring/result.ts";
import type { Trial } from "./protocols/plan.ts";
import type { Outcome } from "./run-trial.ts";

/** One category's held-out verdicts, over all trials. The lists run in step. */
export interface Verdicts {
  readonly rows: readonly number[];
  readonly repeats: readonly number[];
  /** Which of its repeat's trials gave it. */
  readonly folds: readonly number[];
  readonly human: readonly number[];
  readonly system: readonly number[];
  readonly confidences: readonly number[];
  /** One over the number of times that the row was judged, so that repeats do not add to n. */
  readonly weights: readonly number[];
  /** Set for confident disagreements only. */
  readonly evidence: readonly (readonly Evidence[] | undefined)[];
}

/** One method's held-out verdicts, by category. */
export interface HeldOut {
  readonly method: MethodName;
  readonly verdicts: ReadonlyMap<string, Verdicts>;
}

export function gatherVerdicts(
  category: string,
  trials: readonly Trial[],
  outcomes: ReadonlyMap<Trial, Outcome>,
): Verdicts {
  const [rows, repeats, folds, human, system, confidences] = Array.from({ length: 6 }, (): number[] => []);
  const evidence: (Evidence[] | undefined)[] = [];
  const times: number[] = [];
  const foldCounts: number[] = [];
  for (const trial of trials) {
    const fold = foldCounts[trial.repeat] ?? 0;
    foldCounts[trial.repeat] = fold + 1;
    const own = outcomes.get(trial)?.verdicts.get(category);
    for (let at = 0; own && own.positions[at] < trial.test.length; at++) {
      const row = trial.test[own.positions[at]];
      times[row] = (times[row] ?? 0) + 1;
      rows.push(row);
      repeats.push(trial.repeat);
      folds.push(fold);
      human.push(own.labels[at]);
      system.push(own.values[at]);
      confidences.push(own.confidences[at]);
      evidence.push(own.evidence.get(at));
    }
  }
  return {
    rows,
    repeats,
    folds,
    human,
    system,
    confidences,
    evidence,
    weights: rows.map((row) => 1 / times[row]),
  };
}

/** Sorts verdicts into parts by a key, leaving out those whose key is undefined. */
export function partVerdicts<Key>(
  verdicts: Verdicts,
  keyOf: (at: number) => Key | undefined,
): Map<Key, Verdicts> {
  const indices = new Map<Key, number[]>();
  for (let at = 0; at < verdicts.rows.length; at++) {
    const key = keyOf(at);
    if (key === undefined) continue;
    const own = indices.get(key) ?? [];
    indices.set(key, own);
    own.push(at);
  }
  return new Map([...indices].map(([key, own]) => [key, pick(verdicts, own)]));
}

/** Each row's first verdict, for figures that need one score a response. */
export function firstVerdicts(verdicts: Verdicts): Verdicts {
  const firsts = new Map<number, number>();
  for (const [at, row] of verdicts.rows.entries()) if (!firsts.has(row)) firsts.set(row, at);
  return { ...pick(verdicts, [...firsts.values()]), weights: new Array(firsts.size).fill(1) };
}

function pick(verdicts: Verdicts, indices: readonly number[]): Verdicts {
  const lists = Object.entries(verdicts).map(([name, list]) => [name, indices.map((at) => list[at])]);
  return Object.fromEntries(lists);
}
