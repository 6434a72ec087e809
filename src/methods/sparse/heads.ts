import { sigmoid, sumWeights } from "../../learn/sparse.ts";
import type { WindowPool } from "../../learn/window.ts";
import type { FittedLearner, Head } from "./parameters.ts";
import type { WeightBank } from "./weight-bank.ts";

/** One response in a learner's scope: `columns[start]` up to `columns[end]`. */
export interface Row {
  readonly columns: Int32Array;
  readonly start: number;
  readonly end: number;
  /** A faster way to sum over the same columns. */
  readonly bank?: WeightBank;
}

/** What a row's sum of weights is multiplied by. The floor keeps a very short response from being blown up. */
export function lengthFactor(evenness: number, size: number, floor: number): number {
  // A general power is slow, and these two are the usual ones.
  if (evenness === 1) return 1 / Math.sqrt(size + floor);
  if (evenness === 2) return 1 / (size + floor);
  return (size + floor) ** (-evenness / 2);
}

function sumOver({ columns, start, end, bank }: Row, values: Float32Array): number {
  return bank ? bank.sum(values) : sumWeights(values, columns, start, end);
}

export function rowFactor({ evenness }: FittedLearner, head: Head, row: Row): number {
  return lengthFactor(
    evenness,
    head.variances ? sumOver(row, head.variances) : row.end - row.start,
    head.floor,
  );
}

/** For a window learner this leaves the head's windows in `pool`. */
export function headScore(learner: FittedLearner, head: Head, row: Row, pool: WindowPool): number {
  const { columns, start, end } = row;
  const { weights, bias } = head;
  if (learner.scope === "window") return bias + pool.score(weights, columns, start, end);
  return bias + rowFactor(learner, head, row) * sumOver(row, weights);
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
