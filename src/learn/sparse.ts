/** Lists of column numbers, end to end. Row `i` is `columns[starts[i]]` up to `columns[starts[i + 1]]`. */
export interface SparseRows {
  readonly columnCount: number;
  readonly starts: Int32Array;
  readonly columns: Int32Array;
}

/** The rows that a learner may see, each with its target from 0 (lowest level) to 1 (highest). */
export interface Sample {
  readonly rows: Int32Array;
  readonly targets: Float64Array;
}

/** The sum of the weights of `columns[start]` up to `columns[end]`. */
export function sumWeights(weights: Float32Array, columns: Int32Array, start: number, end: number): number {
  // Two sums let the processor overlap the additions; this loop is where training spends its time.
  let even = 0;
  let odd = 0;
  let at = start;
  for (; at + 1 < end; at += 2) {
    even += weights[columns[at]];
    odd += weights[columns[at + 1]];
  }
  return at < end ? even + odd + weights[columns[at]] : even + odd;
}

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return values.length === 0 ? 0 : sum / values.length;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/**
 * A weight for each example. At `power` 1 the two classes of a binary target weigh the same in all; at 0
 * every example weighs 1, as it always does on a longer scale.
 */
export function balance(targets: Float64Array, power: number): Float64Array {
  const share = mean(targets);
  const isBinary = share > 0 && share < 1 && targets.every((target) => target === 0 || target === 1);
  const absent = isBinary ? (0.5 / (1 - share)) ** power : 1;
  const present = isBinary ? (0.5 / share) ** power : 1;
  return targets.map((target) => (target === 1 ? present : absent));
}
