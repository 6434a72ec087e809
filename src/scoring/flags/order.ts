import type { Token } from "./lexicon.ts";
import { PairTable } from "./pair-table.ts";
import { type Counts, FEWEST_ANSWERS } from "./profile.ts";
import { SHAPE_COUNT } from "./shape.ts";

/** Pseudo-counts that pull a ratio towards what the coarser level says. */
const SHAPE_PRIOR = 2;
const WORD_PRIOR = 1;
const PAIR_PRIOR = 0.4;

/** Observed over expected, smoothed. For a pair too rare for the profile we assume a count below 1. */
function residual(count: number, expected: number, prior: number): number {
  const observed = count >= FEWEST_ANSWERS ? count : expected / (1 + expected);
  return (observed + prior) / (expected + prior);
}

/**
 * How the class orders its words. Where a method takes `own`, 1 leaves a training answer out of the
 * counts that judge it, and 0 is for any other answer.
 */
export class OrderModel {
  /** By shape: its share of all tokens. */
  readonly shares = new Float64Array(SHAPE_COUNT);
  readonly total: number;
  readonly #shapeShape = new Float64Array(SHAPE_COUNT ** 2);
  readonly #wordShape: PairTable;
  readonly #shapeWord: PairTable;
  readonly #wordWord: PairTable;

  constructor(counts: Counts) {
    const shapeShape = PairTable.unpack(counts.shapeShape);
    let total = 0;
    for (let first = 0; first < SHAPE_COUNT; first++) {
      for (let second = 0; second < SHAPE_COUNT; second++) {
        const count = shapeShape.count(first, second);
        this.#shapeShape[first * SHAPE_COUNT + second] = count;
        this.shares[first] += count;
        total += count;
      }
    }
    this.total = Math.max(total, 1);
    for (let shape = 0; shape < SHAPE_COUNT; shape++) this.shares[shape] /= this.total;
    this.#wordShape = PairTable.unpack(counts.wordShape);
    this.#shapeWord = PairTable.unpack(counts.shapeWord);
    this.#wordWord = PairTable.unpack(counts.wordWord);
  }

  /** How many times more often than by chance the class puts `second` straight after `first`. */
  affinity(first: Token, second: Token, own: number): number {
    const firstShare = this.shares[first.shape];
    const secondShare = this.shares[second.shape];
    const shapes = Math.max(this.#shapeShape[first.shape * SHAPE_COUNT + second.shape] - own, 0);
    const byShape = (shapes + SHAPE_PRIOR) / (firstShare * secondShare * this.total + SHAPE_PRIOR);
    let ratio = byShape;
    if (first.index >= 0) {
      const count = this.#wordShape.count(first.index, second.shape) - own;
      ratio *= residual(count, (first.count - own) * secondShare * byShape, WORD_PRIOR);
    }
    if (second.index >= 0) {
      const count = this.#shapeWord.count(first.shape, second.index) - own;
      ratio *= residual(count, (second.count - own) * firstShare * byShape, WORD_PRIOR);
    }
    if (first.index >= 0 && second.index >= 0) {
      const count = this.#wordWord.count(first.index, second.index) - own;
      const chance = ((first.count - own) * (second.count - own)) / this.total;
      ratio *= residual(count, chance * ratio, PAIR_PRIOR);
    }
    return ratio;
  }
}
