import { divide } from "./pairs.ts";

/** How well a system predicts the score that very many raters would give on average. */
export interface TrueScore {
  /** How many responses have one rating, and how many have more. */
  readonly single: number;
  readonly multiple: number;
  /** Of one rating about the true score. */
  readonly errorVariance: number | null;
  readonly trueVariance: number | null;
  /** The system's mean squared error against the true score. */
  readonly trueMse: number | null;
  /** An estimate, which can exceed 1 when few responses have two ratings. */
  readonly prmse: number | null;
}

export interface TrueScoreOptions {
  /** The raters' error variance, if it is known from other responses. */
  readonly errorVariance?: number;
  /** A response with a weight of 3 stands for three. */
  readonly weights?: ArrayLike<number>;
}

/**
 * Proportional reduction in mean squared error (Loukina et al. 2020), as RSMTool estimates it.
 *
 * @param raters A list of scores for each rater, with NaN where the rater gave none.
 * @example
 * measureTrueScore([1, 2, 5], [[2, 3, 5]], { errorVariance: 0.5 }).prmse; // 0.909
 */
export function measureTrueScore(
  system: ArrayLike<number>,
  raters: readonly ArrayLike<number>[],
  { errorVariance: given, weights }: TrueScoreOptions = {},
): TrueScore {
  // Response i has c_i ratings with the mean h_i. Scores are taken from an origin among them, for precision.
  let origin: number | undefined;
  let [single, multiple, ratings, squaredCounts, sum, squares, within, missed] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < system.length; at++) {
    let count = 0;
    let total = 0;
    for (const rater of raters) {
      if (Number.isNaN(rater[at])) continue;
      count++;
      total += rater[at];
    }
    if (count === 0) continue;
    const weight = weights ? weights[at] : 1;
    const mean = total / count;
    origin ??= mean;
    if (count === 1) single += weight;
    else multiple += weight;
    for (const rater of raters) if (!Number.isNaN(rater[at])) within += weight * (rater[at] - mean) ** 2;
    ratings += weight * count;
    squaredCounts += weight * count ** 2;
    sum += weight * count * (mean - origin);
    squares += weight * count * (mean - origin) ** 2;
    missed += weight * count * (mean - system[at]) ** 2;
  }
  const n = single + multiple;
  const errorVariance = given ?? divide(within, ratings - n);
  if (errorVariance === null) {
    return { single, multiple, errorVariance, trueVariance: null, trueMse: null, prmse: null };
  }
  const between = squares - sum ** 2 / ratings;
  const trueVariance = divide(between - (n - 1) * errorVariance, ratings - squaredCounts / ratings);
  const trueMse = divide(missed - n * errorVariance, ratings);
  const prmse =
    trueVariance === null || trueMse === null ? null : divide(trueVariance - trueMse, trueVariance);
  return { single, multiple, errorVariance, trueVariance, trueMse, prmse };
}
