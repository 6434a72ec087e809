import { sigmoid, sumBoth, sumWeights } from "../../learn/sparse.ts";
import type { WindowPool } from "../../learn/window.ts";
import type { FittedLearner, Head } from "./parameters.ts";

/** One response in a learner's scope: `columns[start]` up to `columns[end]`. */
export interface Row {
  readonly columns: Int32Array;
  readonly start: number;
  readonly end: number;
}

/** What a row's sum of weights is multiplied by. The floor keeps a very short response from being blown up. */
export function lengthFactor(evenness: number, size: number, floor: number): number {
  // A general power is slow, and these two are the usual ones.
  if (evenness === 1) return 1 / Math.sqrt(size + floor);
  if (evenness === 2) return 1 / (size + floor);
  return (size + floor) ** (-evenness / 2);
}

export function rowFactor({ evenness }: FittedLearner, head: Head, { columns, start, end }: Row): number {
  const size = head.variances ? sumWeights(head.variances, columns, start, end) : end - start;
  return lengthFactor(evenness, size, head.floor);
}

/** For a window learner this leaves the head's windows in `pool`. */
export function headScore(learner: FittedLearner, head: Head, row: Row, pool: WindowPool): number {
  const { columns, start, end } = row;
  const { weights, variances, bias } = head;
  if (learner.scope === "window") return bias + pool.score(weights, columns, start, end);
  if (!variances) return bias + rowFactor(learner, head, row) * sumWeights(weights, columns, start, end);
  const sums = sumBoth(weights, variances, columns, start, end);
  return bias + lengthFactor(learner.evenness, sums[1], head.floor) * sums[0];
}

/** A lone head's score; or, of several heads, how many are expected to fire. */
export function signalOf(learner: FittedLearner, row: Row, pool: WindowPool): number {
  const { heads } = learner;
  if (heads.length === 1) return headScore(learner, heads[0], row, pool);
  let count = 0;
  for (const head of heads) count += sigmoid(headScore(learner, head, row, pool));
  return count;
}

/**
 * How far the signal moved for each unit of a head's score, on the way from its bias to `score`. The
 * derivative at `score` would give no credit to the very words that made a head sure.
 */
export function headSlope(learner: FittedLearner, head: Head, score: number): number {
  if (learner.heads.length === 1 || score === head.bias) return 1;
  return (sigmoid(score) - sigmoid(head.bias)) / (score - head.bias);
}
