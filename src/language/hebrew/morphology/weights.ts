import { mix } from "./hash.ts";

/** Features are hashed into this many weights, so the model needs no table of their names. */
export const WEIGHT_COUNT = 1 << 19;
/** A stored weight is a whole number of these. */
export const WEIGHT_UNIT = 1 / 32;

/** Receives the features of a reading. Training collects them, and scoring adds up their weights. */
export interface FeatureSink {
  add(template: number, a: number, b: number): void;
}

export function weightIndex(template: number, a: number, b: number): number {
  return mix(a + Math.imul(template, 0x632be5ab), b) & (WEIGHT_COUNT - 1);
}

export class WeightSum implements FeatureSink {
  private total = 0;
  private readonly weights: Int8Array;

  constructor(weights: Int8Array) {
    this.weights = weights;
  }

  add(template: number, a: number, b: number): void {
    this.total += this.weights[weightIndex(template, a, b)];
  }

  /** The score of the features added since the last call. */
  take(): number {
    const score = this.total * WEIGHT_UNIT;
    this.total = 0;
    return score;
  }
}
