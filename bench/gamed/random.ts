import { createRandom, shuffle } from "../../src/learn/random.ts";

/** Seeded choices, so that a benchmark feeds the same answers every time. */
export class Random {
  /** From 0 up to 1. */
  readonly fraction: () => number;

  constructor(seed: number) {
    this.fraction = createRandom(seed);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  shuffled<T>(values: readonly T[]): T[] {
    return shuffle([...values], this.fraction);
  }
}
