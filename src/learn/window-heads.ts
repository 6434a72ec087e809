import type { LinearModel } from "./linear.ts";
import { shuffle } from "./random.ts";
import { type Sample, type SparseRows, sigmoid } from "./sparse.ts";
import { descend, type WindowOptions, WindowPool } from "./window.ts";

export interface HeadOptions extends Omit<WindowOptions, "balance"> {
  readonly heads: number;
  /** Each column's correlation with the target. */
  readonly correlations: Float32Array;
}

/** The log-odds of the target between no head firing and all of them. */
const RANGE = 5;
const FIRST_BIAS = -3;
/** A head that is sure of an example learns too little from it to be worth the time. */
const LEAST_STEP = 0.003;

/**
 * Fits several `WindowPool`s whose sigmoids add up to the target. A head is satisfied by one good stretch,
 * so to explain a high target the heads must each find something else. Stochastic gradient descent under
 * cross-entropy, averaging the later epochs.
 */
export function fitWindowHeads(sequences: SparseRows, sample: Sample, options: HeadOptions): LinearModel[] {
  const { starts, columns, columnCount } = sequences;
  const { rows, targets } = sample;
  const { variances, correlations, epochs, random } = options;
  const heads = Array.from({ length: options.heads }, () => ({
    pool: new WindowPool(),
    // Heads that started alike would stay alike, so each gets its own share of the promising columns.
    weights: variances.map((_, column) =>
      correlations[column] > 0 && random() * options.heads < 1 ? options.heads * correlations[column] : 0,
    ),
    bias: FIRST_BIAS,
    firing: 0,
    averaged: { weights: new Float32Array(columnCount), bias: 0 },
  }));
  const averagedEpochs = Math.ceil(epochs / 2);
  const order = rows.map((_, example) => example);
  let offset = -0.3 * RANGE;
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(order, random);
    for (let turn = 0; turn < order.length; turn++) {
      const start = starts[rows[order[turn]]];
      const end = starts[rows[order[turn]] + 1];
      let total = 0;
      for (const head of heads) {
        head.firing = sigmoid(head.bias + head.pool.score(head.weights, columns, start, end));
        total += head.firing;
      }
      const error = targets[order[turn]] - sigmoid(offset + (RANGE * total) / heads.length);
      offset += 0.03 * error;
      for (const head of heads) {
        const step = options.rate * error * 4 * head.firing * (1 - head.firing);
        if (Math.abs(step) < LEAST_STEP) continue;
        head.bias += 0.1 * step;
        descend(head.weights, variances, step, head.pool.shares(), columns, start, end);
      }
    }
    if (epoch < epochs - averagedEpochs) continue;
    for (const { weights, bias, averaged } of heads) {
      for (let column = 0; column < columnCount; column++) {
        averaged.weights[column] += weights[column] / averagedEpochs;
      }
      averaged.bias += bias / averagedEpochs;
    }
  }
  return heads.map(({ averaged }) => averaged);
}
