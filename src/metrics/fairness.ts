import { compareFits, type Effect, fitFactor, fitMean, fitTwoFactors, toFactor } from "./anova.ts";
import { FIGURE_NAMES, type Figures, measureFigures, type Range } from "./figures.ts";
import { type Moments, momentsOf, type Pairs, pickPairs, sampleSd } from "./pairs.ts";
import { roundHalfEven } from "./rounding.ts";

/** A smaller group has no figures and is left out of the regressions. */
export const MIN_GROUP_SIZE = 10;

/** The name of the group whose cell is empty. */
export const EMPTY_GROUP = "(empty)";

export interface GroupFigures {
  readonly group: string;
  readonly n: number;
  readonly figures: Figures;
  /** The difference of standardised means: above 0, the system ranks the group higher than people do. */
  readonly dsm: number | null;
  /** Why the figures, the kappa or the DSM are null. */
  readonly reason: string | null;
}

export interface Fairness {
  /** In the order of their names. */
  readonly groups: readonly GroupFigures[];
  /** How many responses the regressions use. */
  readonly n: number;
  /** Overall score accuracy: does the squared error depend on the group? */
  readonly osa: Effect;
  /** Overall score difference: does the signed error? */
  readonly osd: Effect;
  /** Conditional score difference: does the signed error, among responses with the same human score? */
  readonly csd: Effect;
  /** Why a regression has a null. */
  readonly reason: string | null;
}

const NO_FIGURES = Object.freeze(Object.fromEntries(FIGURE_NAMES.map((name) => [name, null]))) as Figures;

/**
 * Agreement within each group, and the three regressions of Loukina, Madnani and Zechner (2019), as in RSMTool.
 *
 * @example
 * const { groups, csd } = measureFairness(human, system, firstLanguages, { min: 1, max: 6, step: 1 });
 */
export function measureFairness(
  human: ArrayLike<number>,
  system: ArrayLike<number>,
  groups: readonly string[],
  range: Range,
): Fairness {
  const all = { human, system };
  const whole = momentsOf(all);
  const members = groupRows(groups);
  const large = members.filter(([, rows]) => rows.length >= MIN_GROUP_SIZE);
  const compared = large.flatMap(([, rows]) => rows);
  const names = large.flatMap(([group, rows]) => rows.map(() => group));
  const effects = regress(pickPairs(all, compared), names, range);
  return {
    groups: members.map(([group, rows]) => measureGroup(group, pickPairs(all, rows), whole, range)),
    n: compared.length,
    ...effects,
    reason: explainEffects(large.length, effects),
  };
}

/** Each group's name and rows, in the order of the names. */
function groupRows(groups: readonly string[]): [string, number[]][] {
  const members = new Map<string, number[]>();
  groups.forEach((cell, at) => {
    const group = cell.normalize().replace(/\s+/g, " ").trim() || EMPTY_GROUP;
    const rows = members.get(group);
    if (rows) rows.push(at);
    else members.set(group, [at]);
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...members].sort(([one], [other]) => compare(one, other));
}

function measureGroup(group: string, pairs: Pairs, whole: Moments, range: Range): GroupFigures {
  const { n, humanMean, systemMean } = momentsOf(pairs);
  if (n < MIN_GROUP_SIZE) {
    const reason = `The group has fewer than ${MIN_GROUP_SIZE} responses.`;
    return { group, n, figures: NO_FIGURES, dsm: null, reason };
  }
  const figures = measureFigures(pairs, range);
  const humanSd = sampleSd(whole.humanVariance, whole.n);
  const systemSd = sampleSd(whole.systemVariance, whole.n);
  const dsm =
    humanSd && systemSd
      ? (systemMean - whole.systemMean) / systemSd - (humanMean - whole.humanMean) / humanSd
      : null;
  let reason: string | null = null;
  if (dsm === null) reason = `The ${humanSd ? "system" : "human"} scores are all the same.`;
  if (figures.qwk === null) reason = "Both sides gave the whole group one and the same score.";
  return { group, n, figures, dsm, reason };
}

type Effects = Pick<Fairness, "osa" | "osd" | "csd">;

function regress({ human, system }: Pairs, groups: readonly string[], { min, step }: Range): Effects {
  const error = Float64Array.from(human, (score, at) => system[at] - score);
  const squared = error.map((value) => value ** 2);
  const group = toFactor(groups);
  // Half steps keep the means of two raters apart, and give continuous scores something to share.
  const level = toFactor(Array.from(human, (score) => roundHalfEven((2 * (score - min)) / step)));
  const [errorMean, squaredMean] = [fitMean(error), fitMean(squared)];
  return {
    osa: compareFits(fitFactor(squared, group), squaredMean, squaredMean),
    osd: compareFits(fitFactor(error, group), errorMean, errorMean),
    csd: compareFits(fitTwoFactors(error, level, group), fitFactor(error, level), errorMean),
  };
}

function explainEffects(groupCount: number, { osa, osd, csd }: Effects): string | null {
  if (groupCount < 2) return `Fewer than two groups have ${MIN_GROUP_SIZE} responses or more.`;
  if (osa.p === null || osd.p === null) return "The system's error has the same size on every response.";
  return csd.p === null ? "The human score alone decides the group or the error." : null;
}
