import { kappaOfMoments } from "./kappa.ts";
import { divide, momentsOf, type Pairs, sampleSd } from "./pairs.ts";
import { roundHalfEven } from "./rounding.ts";

/** The values of a scale are `min`, `min + step`, and so on up to `max`. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** From the scores as they are. */
const CONTINUOUS = ["qwk", "r", "r2", "rmse", "smd"] as const;
/** From the scores rounded to the scale. `exact` is also called accuracy. */
const DISCRETE = ["kappa", "linearKappa", "exact", "adjacent", "precision", "recall", "f1"] as const;

export const FIGURE_NAMES = [...CONTINUOUS, ...DISCRETE] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

/** A figure is null where its formula divides by zero. Shares run from 0 to 1. See docs/formulas.md. */
export type Figures = Record<FigureName, number | null>;
export type ContinuousFigures = Pick<Figures, (typeof CONTINUOUS)[number]>;
export type DiscreteFigures = Pick<Figures, (typeof DISCRETE)[number]>;

/**
 * Every figure of agreement between two sides. The scale is the declared one, whichever levels occur.
 *
 * @example
 * measureFigures({ human: [0, 1, 1, 0], system: [0, 1, 0, 0] }, { min: 0, max: 1, step: 1 }).kappa; // 0.5
 */
export function measureFigures(pairs: Pairs, range: Range): Figures {
  return { ...continuousFigures(pairs), ...discreteFigures(pairs, range) };
}

export function continuousFigures(pairs: Pairs): ContinuousFigures {
  const moments = momentsOf(pairs);
  const { n, humanMean, systemMean, humanVariance, systemVariance, covariance, meanSquaredError } = moments;
  const r = divide(covariance, Math.sqrt(humanVariance * systemVariance));
  return {
    qwk: kappaOfMoments(moments),
    r: r === null ? null : Math.max(-1, Math.min(1, r)),
    r2: divide(humanVariance - meanSquaredError, humanVariance),
    rmse: n > 0 ? Math.sqrt(meanSquaredError) : null,
    smd: divide(systemMean - humanMean, sampleSd(humanVariance, n) ?? 0),
  };
}

/** The level of the scale's value that is nearest to a score. A half goes to the even multiple of the step. */
export function nearestLevel(score: number, { min, max, step }: Range): number {
  const origin = Math.round(min / step);
  const level = roundHalfEven((score - min) / step + origin) - origin;
  return Math.max(0, Math.min(Math.round((max - min) / step), level));
}

export function discreteFigures({ human, system, weights }: Pairs, range: Range): DiscreteFigures {
  const levelCount = nearestLevel(range.max, range) + 1;
  const [byHuman, bySystem, byBoth] = [0, 1, 2].map(() => new Float64Array(levelCount));
  let n = 0;
  let adjacent = 0;
  let distance = 0;
  for (let at = 0; at < human.length; at++) {
    const weight = weights ? weights[at] : 1;
    const one = nearestLevel(human[at], range);
    const other = nearestLevel(system[at], range);
    n += weight;
    byHuman[one] += weight;
    bySystem[other] += weight;
    if (one === other) byBoth[one] += weight;
    if (Math.abs(one - other) <= 1) adjacent += weight;
    distance += weight * Math.abs(one - other);
  }
  // These stay whole numbers until the last division, so that agreement at chance gives exactly 0.
  let exact = 0;
  let exactByChance = 0;
  let distanceByChance = 0;
  for (let level = 0, humanBelow = 0, systemBelow = 0; level < levelCount; level++) {
    exact += byBoth[level];
    exactByChance += byHuman[level] * bySystem[level];
    // The distance between two levels is the number of boundaries that part them.
    humanBelow += byHuman[level];
    systemBelow += bySystem[level];
    distanceByChance += humanBelow * (n - systemBelow) + systemBelow * (n - humanBelow);
  }
  // On two levels these are of the upper one. On more, they are the mean over the levels that either side used.
  const used = [...byHuman.keys()].filter((level) => byHuman[level] + bySystem[level] > 0);
  const byLevel = (figure: (level: number) => number | null): number | null =>
    levelCount === 2
      ? figure(1)
      : divide(
          used.reduce((sum, level) => sum + (figure(level) ?? 0), 0),
          used.length,
        );
  return {
    kappa: used.length > 1 ? divide(n * exact - exactByChance, n * n - exactByChance) : null,
    linearKappa: used.length > 1 ? divide(distanceByChance - n * distance, distanceByChance) : null,
    exact: divide(exact, n),
    adjacent: divide(adjacent, n),
    precision: byLevel((level) => divide(byBoth[level], bySystem[level])),
    recall: byLevel((level) => divide(byBoth[level], byHuman[level])),
    f1: byLevel((level) => divide(2 * byBoth[level], byHuman[level] + bySystem[level])),
  };
}

/** Counts by the human's level and then the system's, over the whole scale. */
export function confusionMatrix({ human, system, weights }: Pairs, range: Range): number[][] {
  const levelCount = nearestLevel(range.max, range) + 1;
  const matrix = Array.from({ length: levelCount }, () => new Array<number>(levelCount).fill(0));
  for (let at = 0; at < human.length; at++) {
    matrix[nearestLevel(human[at], range)][nearestLevel(system[at], range)] += weights ? weights[at] : 1;
  }
  return matrix;
}
