/** Scores that two sides gave to the same responses. A pair with a weight of 3 stands for three responses. */
export interface Pairs {
  readonly human: ArrayLike<number>;
  readonly system: ArrayLike<number>;
  readonly weights?: ArrayLike<number>;
}

/** Variances and the covariance divide by n. */
export interface Moments {
  readonly n: number;
  readonly humanMean: number;
  readonly systemMean: number;
  readonly humanVariance: number;
  readonly systemVariance: number;
  readonly covariance: number;
  readonly meanSquaredError: number;
}

const NOISE = 1e-14;

/** A quotient, or null where the divisor is zero but for the noise of binary fractions. */
export function divide(dividend: number, divisor: number): number | null {
  return divisor > NOISE ? dividend / divisor : null;
}

export function momentsOf({ human, system, weights }: Pairs): Moments {
  let n = 0;
  let humanSum = 0;
  let systemSum = 0;
  for (let at = 0; at < human.length; at++) {
    const weight = weights ? weights[at] : 1;
    n += weight;
    humanSum += weight * human[at];
    systemSum += weight * system[at];
  }
  const humanMean = humanSum / n;
  const systemMean = systemSum / n;
  let humanVariance = 0;
  let systemVariance = 0;
  let covariance = 0;
  let meanSquaredError = 0;
  for (let at = 0; at < human.length; at++) {
    const share = (weights ? weights[at] : 1) / n;
    const one = human[at] - humanMean;
    const other = system[at] - systemMean;
    const error = system[at] - human[at];
    humanVariance += share * (one * one);
    systemVariance += share * (other * other);
    covariance += share * (one * other);
    meanSquaredError += share * (error * error);
  }
  // The mean of equal scores can miss them in the last digit, which would leave a trace of variance.
  if (!(humanVariance > NOISE)) humanVariance = covariance = 0;
  if (!(systemVariance > NOISE)) systemVariance = covariance = 0;
  return { n, humanMean, systemMean, humanVariance, systemVariance, covariance, meanSquaredError };
}

/** The pairs at these positions. */
export function pickPairs({ human, system, weights }: Pairs, rows: readonly number[]): Pairs {
  const pick = (values: ArrayLike<number>): number[] => rows.map((at) => values[at]);
  return { human: pick(human), system: pick(system), weights: weights && pick(weights) };
}

/** The standard deviation that divides by n - 1, from the variance that divides by n. */
export function sampleSd(variance: number, n: number): number | null {
  return n > 1 ? Math.sqrt((variance * n) / (n - 1)) : null;
}
