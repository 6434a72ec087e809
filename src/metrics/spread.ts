import { momentsOf, sampleSd } from "./pairs.ts";

/** One side's scores. On a scale of 0 and 1, the mean is the prevalence. */
export interface Spread {
  readonly mean: number | null;
  /** Divides by n - 1. */
  readonly sd: number | null;
  readonly min: number | null;
  readonly max: number | null;
}

export function spreadOf(scores: ArrayLike<number>): Spread {
  if (scores.length === 0) return { mean: null, sd: null, min: null, max: null };
  const { n, humanMean, humanVariance } = momentsOf({ human: scores, system: scores });
  const sorted = Float64Array.from(scores).sort();
  return { mean: humanMean, sd: sampleSd(humanVariance, n), min: sorted[0], max: sorted[n - 1] };
}
