import type { Token } from "./lexicon.ts";
import { unpackDense } from "./packed.ts";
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
  readonly #shapeShape: Int32Array;
  readonly #wordShape: Int32Array;
  readonly #shapeWord: Int32Array;
  readonly #wordWord: PairTable;
  readonly #doubt: number;

  /** `doubt`, from 0 to 1, is the share of neighbours that the counts are not trusted to explain. */
  constructor(counts: Counts, doubt: number) {
    this.#doubt = doubt;
    this.#shapeShape = unpackDense(counts.shapeShape, SHAPE_COUNT * SHAPE_COUNT);
    this.#wordShape = unpackDense(counts.wordShape, counts.words.length * SHAPE_COUNT);
    this.#shapeWord = unpackDense(counts.shapeWord, counts.words.length * SHAPE_COUNT);
    this.#wordWord = PairTable.unpack(counts.wordWord);
    this.total = this.#shapeShape.reduce((sum, count) => sum + count, 0) || 1;
    this.#shapeShape.forEach((count, cell) => {
      this.shares[Math.floor(cell / SHAPE_COUNT)] += count / this.total;
    });
  }

  /** How many times more often than by chance the class puts `second` straight after `first`. */
  affinity(first: Token, second: Token, own: number): number {
    const firstShare = this.shares[first.shape];
    const secondShare = this.shares[second.shape];
    const shapes = Math.max(this.#shapeShape[first.shape * SHAPE_COUNT + second.shape] - own, 0);
    const byShape = (shapes + SHAPE_PRIOR) / (firstShare * secondShare * this.total + SHAPE_PRIOR);
    let ratio = byShape;
    if (first.index >= 0) {
      const count = this.#wordShape[first.index * SHAPE_COUNT + second.shape] - own;
      ratio *= residual(count, (first.count - own) * secondShare * byShape, WORD_PRIOR);
    }
    if (second.index >= 0) {
      const count = this.#shapeWord[second.index * SHAPE_COUNT + first.shape] - own;
      ratio *= residual(count, (second.count - own) * firstShare * byShape, WORD_PRIOR);
    }
    if (first.index >= 0 && second.index >= 0) {
      const count = this.#wordWord.count(first.index, second.index) - own;
      const chance = ((first.count - own) * (second.count - own)) / this.total;
      ratio *= residual(count, chance * ratio, PAIR_PRIOR);
    }
    return ratio * (1 - this.#doubt) + this.#doubt;
  }
}
