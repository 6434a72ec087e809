import { kappaOfMoments } from "./kappa.ts";
import { divide, momentsOf, type Pairs } from "./pairs.ts";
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

export function measureFigures(pairs: Pairs, range: Range): Figures {
  return { ...continuousFigures(pairs), ...discreteFigures(pairs, range) };
}

function continuousFigures(pairs: Pairs): Pick<Figures, (typeof CONTINUOUS)[number]> {
  const moments = momentsOf(pairs);
  const { n, humanVariance, systemVariance, covariance } = moments;
  const shift = moments.systemMean - moments.humanMean;
  const squaredError = Math.max(0, humanVariance + systemVariance - 2 * covariance + shift ** 2);
  const humanVaries = divide(1, humanVariance) !== null;
  const bothVary = humanVaries && divide(1, systemVariance) !== null;
  return {
    qwk: kappaOfMoments(moments),
    r: bothVary ? covariance / Math.sqrt(humanVariance * systemVariance) : null,
    r2: humanVaries ? 1 - squaredError / humanVariance : null,
    rmse: n > 0 ? Math.sqrt(squaredError) : null,
    smd: humanVaries && n > 1 ? shift / Math.sqrt((humanVariance * n) / (n - 1)) : null,
  };
}

/** The level of the scale's value that is nearest to a score. A half goes to the even multiple of the step. */
export function nearestLevel(score: number, { min, max, step }: Range): number {
  const origin = Math.round(min / step);
  const level = roundHalfEven((score - min) / step + origin) - origin;
  return Math.max(0, Math.min(Math.round((max - min) / step), level));
}

function discreteFigures(
  { human, system, weights }: Pairs,
  range: Range,
): Pick<Figures, (typeof DISCRETE)[number]> {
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
  let exact = 0;
  let exactByChance = 0;
  let distanceByChance = 0;
  for (let level = 0, humanBelow = 0, systemBelow = 0; level < levelCount; level++) {
    exact += byBoth[level] / n;
    exactByChance += (byHuman[level] * bySystem[level]) / n ** 2;
    // The distance between two levels is the number of boundaries that part them.
    humanBelow += byHuman[level] / n;
    systemBelow += bySystem[level] / n;
    distanceByChance += humanBelow * (1 - systemBelow) + systemBelow * (1 - humanBelow);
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
    kappa: divide(exact - exactByChance, 1 - exactByChance),
    linearKappa: divide(distanceByChance - distance / n, distanceByChance),
    exact: divide(
      byBoth.reduce((sum, count) => sum + count),
      n,
    ),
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
