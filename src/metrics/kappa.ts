/**
 * Quadratic weighted kappa, `2 cov / (var₁ + var₂ + (mean₁ - mean₂)²)`, which on two levels is Cohen's
 * kappa. It is null where it is 0/0: when both sides always give one and the same value.
 */
export function quadraticKappa(human: ArrayLike<number>, system: ArrayLike<number>): number | null {
  const count = human.length;
  let humanMean = 0;
  let systemMean = 0;
  for (let at = 0; at < count; at++) {
    humanMean += human[at];
    systemMean += system[at];
  }
  humanMean /= count;
  systemMean /= count;
  let products = 0;
  let squares = count * (humanMean - systemMean) ** 2;
  for (let at = 0; at < count; at++) {
    products += (human[at] - humanMean) * (system[at] - systemMean);
    squares += (human[at] - humanMean) ** 2 + (system[at] - systemMean) ** 2;
  }
  return squares > 1e-18 ? (2 * products) / squares : null;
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
