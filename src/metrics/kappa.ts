import { divide, type Moments, momentsOf } from "./pairs.ts";

/**
 * Quadratic weighted kappa, `2 cov / (var₁ + var₂ + (mean₁ - mean₂)²)`, which on two levels is Cohen's
 * kappa. It is null where it is 0/0: when both sides always give one and the same value.
 */
export function kappaOfMoments(moments: Moments): number | null {
  const { humanMean, systemMean, humanVariance, systemVariance, covariance } = moments;
  return divide(2 * covariance, humanVariance + systemVariance + (humanMean - systemMean) ** 2);
}

export function quadraticKappa(human: ArrayLike<number>, system: ArrayLike<number>): number | null {
  return kappaOfMoments(momentsOf({ human, system }));
}

/** The bands of Landis and Koch (1977), named as Ariely et al. name them, each with its lowest kappa. */
export const KAPPA_BANDS = {
  "very good": 0.81,
  good: 0.61,
  moderate: 0.41,
  fair: 0.21,
  slight: 0,
  poor: Number.NEGATIVE_INFINITY,
} as const;

export type KappaBand = keyof typeof KAPPA_BANDS;

/** Whether a kappa, as it is shown with two decimals, reaches a bound. */
export function kappaReaches(kappa: number, bound: number): boolean {
  return Number(kappa.toFixed(2)) >= bound;
}

export function kappaBand(kappa: number): KappaBand {
  const bands = Object.keys(KAPPA_BANDS) as KappaBand[];
  return bands.find((band) => kappaReaches(kappa, KAPPA_BANDS[band])) ?? "poor";
}
