import type { LinearModel } from "./linear.ts";
import { type Random, shuffle } from "./random.ts";
import { balance, mean, type Sample, type SparseRows, sigmoid } from "./sparse.ts";

/** In a sequence, each position has this many columns. Column 0 fills the unused ones and has no weight. */
export const SLOTS = 3;

/** How many positions a window covers. */
const WIDTH = 7;

export interface WindowOptions {
  readonly rate: number;
  /** See `balance`. */
  readonly balance: number;
  readonly epochs: number;
  /** Each column's share of the learning rate; 0 leaves a column out. */
  readonly variances: Float32Array;
  readonly random: Random;
}

/** An example whose error is smaller sits out the next epoch. Most do, once a rare category is learned. */
const SETTLED = 0.02;
/** One whose error is smaller still is not worth a step, and sits out three. */
const SURE = 0.007;

/** `(1 + x / 256) ** 256`, for x up to 0: within 0.002 of `exp(x)`, and several times as fast. */
function roughExp(x: number): number {
  let value = x > -256 ? 1 + x / 256 : 0;
  value *= value;
  value *= value;
  value *= value;
  value *= value;
  value *= value;
  value *= value;
  value *= value;
  return value * value;
}

/**
 * Scores a sequence by its best stretch: a linear score for each window, pooled by log-sum-exp. Words
 * count together only when they stand together, and a long text does not drown its one good phrase.
 */
export class WindowPool {
  #values = new Float64Array(0);
  #windows = new Float64Array(0);
  #length = 0;
  #total = 0;

  /** The pooled score of the sequence `columns[start]` up to `columns[end]`, without the bias. */
  score(weights: Float32Array, columns: Int32Array, start: number, end: number): number {
    const length = (end - start) / SLOTS;
    if (length === 0) {
      this.#length = 0;
      return 0;
    }
    // Windows hang over both ends, so that every position is in WIDTH of them.
    const count = length + WIDTH - 1;
    if (this.#windows.length < count) {
      this.#values = new Float64Array(2 * count);
      this.#windows = new Float64Array(2 * count);
    }
    const values = this.#values;
    const windows = this.#windows;
    let sum = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let last = 0, at = start; last < count; last++, at += SLOTS) {
      values[last] =
        last < length ? weights[columns[at]] + weights[columns[at + 1]] + weights[columns[at + 2]] : 0;
      sum += last < WIDTH ? values[last] : values[last] - values[last - WIDTH];
      windows[last] = sum;
      if (sum > best) best = sum;
    }
    let total = 0;
    for (let last = 0; last < count; last++) {
      windows[last] = roughExp(windows[last] - best);
      total += windows[last];
    }
    this.#length = length;
    this.#total = total;
    return best + Math.log(total / WIDTH);
  }

  /** The derivative of the last score by each position's value. It is valid until the next score. */
  shares(): Float64Array {
    const shares = this.#values;
    const windows = this.#windows;
    const length = this.#length;
    let sum = 0;
    for (let last = 0; length > 0 && last < length + WIDTH - 1; last++) {
      sum += last < WIDTH ? windows[last] : windows[last] - windows[last - WIDTH];
      if (last >= WIDTH - 1) shares[last - WIDTH + 1] = sum / this.#total;
    }
    return shares;
  }
}

/** Fits a `WindowPool` under cross-entropy by stochastic gradient descent, averaging the later epochs. */
export function fitWindows(sequences: SparseRows, sample: Sample, options: WindowOptions): LinearModel {
  const { starts, columns, columnCount } = sequences;
  const { rows, targets } = sample;
  const { variances, epochs } = options;
  const exampleWeights = balance(targets, options.balance);
  const pool = new WindowPool();
  const weights = new Float32Array(columnCount);
  const averaged = new Float32Array(columnCount);
  const averagedEpochs = Math.ceil(epochs / 2);
  const order = rows.map((_, example) => example);
  const share = 0.001 + 0.998 * mean(targets);
  // Pooling some fifty windows of score 0 gives about 2.
  let bias = Math.log(share / (1 - share)) - 2;
  let averagedBias = 0;
  const wakes = new Int32Array(rows.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(order, options.random);
    for (let turn = 0; turn < order.length; turn++) {
      const example = order[turn];
      if (wakes[example] > epoch) continue;
      const start = starts[rows[example]];
      const end = starts[rows[example] + 1];
      const error = targets[example] - sigmoid(bias + pool.score(weights, columns, start, end));
      const step = options.rate * error * exampleWeights[example];
      bias += 0.3 * step;
      if (Math.abs(error) < SETTLED) wakes[example] = epoch + (Math.abs(error) < SURE ? 4 : 2);
      if (Math.abs(error) < SURE) continue;
      descend(weights, variances, step, pool.shares(), columns, start, end);
    }
    if (epoch < epochs - averagedEpochs) continue;
    for (let column = 0; column < columnCount; column++) averaged[column] += weights[column] / averagedEpochs;
    averagedBias += bias / averagedEpochs;
  }
  return { weights: averaged, bias: averagedBias };
}

/** Moves the weights of a sequence by `step` along the gradient of its pooled score. */
export function descend(
  weights: Float32Array,
  variances: Float32Array,
  step: number,
  shares: Float64Array,
  columns: Int32Array,
  start: number,
  end: number,
): void {
  for (let position = 0, at = start; at < end; position++) {
    const amount = step * shares[position];
    for (let slot = 0; slot < SLOTS; slot++, at++) weights[columns[at]] += amount * variances[columns[at]];
  }
}
