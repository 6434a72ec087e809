/** Normal scores run from minus this to this, so that no outlier can carry a linear model away. */
const REACH = 2.5;
/** The share of a standard normal distribution below -2.5, -2.25, and so on up to 0. */
const LOWER_SHARES = [0.0062, 0.0122, 0.0228, 0.0401, 0.0668, 0.1056, 0.1587, 0.2266, 0.3085, 0.4013, 0.5];
const SHARES = [
  ...LOWER_SHARES,
  ...LOWER_SHARES.slice(0, -1)
    .map((share) => 1 - share)
    .reverse(),
];

export const KNOT_COUNT = SHARES.length;

/** The quantiles of the values that are not NaN, at evenly spaced normal scores. */
export function findKnots(values: Float32Array): Float32Array {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  return Float32Array.from(SHARES, (share) => sorted[Math.round(share * (sorted.length - 1))] ?? 0);
}

/**
 * A value's rank among the training values, as a standard normal score. Counts and rates of any skew become
 * comparable, and order is kept. A value that many rows share gets the middle of their ranks, and NaN gets 0.
 */
export function normalScore(knots: Float32Array, value: number): number {
  if (Number.isNaN(value)) return 0;
  let below = 0;
  while (below < KNOT_COUNT && knots[below] < value) below++;
  let above = below;
  while (above < KNOT_COUNT && knots[above] === value) above++;
  let position = Math.min(below, KNOT_COUNT - 1);
  if (above > below) position = (below + above - 1) / 2;
  else if (below > 0 && below < KNOT_COUNT)
    position -= (knots[below] - value) / (knots[below] - knots[below - 1]);
  return REACH * ((2 * position) / (KNOT_COUNT - 1) - 1);
}
