import type { Pairs } from "./pairs.ts";

export const RESAMPLES = 1000;

/** The middle 95% of a figure's resampled values. Both ends are null if it was undefined in over half of them. */
export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

/**
 * How often each cluster is drawn, in each resample. The array is reused. Figures that are computed from the
 * same draws are paired, so their differences and means have intervals too.
 */
export function* drawResamples(clusterCount: number, random: () => number): Generator<Float64Array> {
  const draws = new Float64Array(clusterCount);
  for (let resample = 0; resample < RESAMPLES; resample++) {
    draws.fill(0);
    for (let draw = 0; draw < clusterCount; draw++) draws[Math.floor(random() * clusterCount)]++;
    yield draws;
  }
}

/**
 * Makes the pairs of a resample from its draws, or all the pairs without any. Equal pairs are merged, so a
 * figure costs no more than the cells of the confusion matrix. The result is valid until the next call.
 *
 * @param clusters Each pair's cluster, counted from 0: a student, say, whose rows are drawn together.
 */
export function createResampler(
  pairs: Pairs,
  clusters: ArrayLike<number>,
): (draws?: ArrayLike<number>) => Pairs {
  const human: number[] = [];
  const system: number[] = [];
  const cells = new Map<string, number>();
  const cellOf = Int32Array.from(pairs.human, (one, at) => {
    const key = `${one} ${pairs.system[at]}`;
    if (!cells.has(key)) {
      cells.set(key, human.length);
      human.push(one);
      system.push(pairs.system[at]);
    }
    return cells.get(key) as number;
  });
  const clusterOf = Int32Array.from(clusters);
  const own = pairs.weights ? Float64Array.from(pairs.weights) : new Float64Array(cellOf.length).fill(1);
  const merged = {
    human: Float64Array.from(human),
    system: Float64Array.from(system),
    weights: new Float64Array(cells.size),
  };
  return (draws?: ArrayLike<number>): Pairs => {
    const { weights } = merged;
    weights.fill(0);
    for (let at = 0; at < cellOf.length; at++)
      weights[cellOf[at]] += draws ? own[at] * draws[clusterOf[at]] : own[at];
    return merged;
  };
}

/** The percentile interval of Efron (1979), interpolating between neighbouring values. */
export function percentileInterval(values: readonly (number | null)[]): Interval {
  const sorted = Float64Array.from(values.filter((value) => value !== null)).sort();
  if (sorted.length === 0 || sorted.length < values.length / 2) return { low: null, high: null };
  const quantile = (share: number): number => {
    const position = share * (sorted.length - 1);
    const below = sorted[Math.floor(position)];
    return below + (position % 1) * (sorted[Math.ceil(position)] - below);
  };
  return { low: quantile(0.025), high: quantile(0.975) };
}
