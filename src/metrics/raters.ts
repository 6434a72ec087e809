import { FIGURE_NAMES, type Figures, measureFigures, type Range } from "./figures.ts";
import { divide, momentsOf, type Pairs, pickPairs, sampleSd } from "./pairs.ts";
import { measureTrueScore, type TrueScore } from "./true-score.ts";

export interface Raters extends TrueScore {
  /** How many responses have both raters' scores. */
  readonly n: number;
  /** The second rater against the first. Its SMD divides by their pooled standard deviation. */
  readonly human: Figures;
  /** The system's figures on all responses, less the raters' on those that both scored. */
  readonly degradation: Figures;
  /** The system's r over the square root of the raters' r. */
  readonly disattenuatedR: number | null;
}

/**
 * Sets a system beside a second human rater, as RSMTool does.
 *
 * @param second NaN where the second rater gave no score.
 * @example
 * measureRaters([0, 1, 2, 2], [0, 1, 1, 2], [0, 1, 2, Number.NaN], { min: 0, max: 2, step: 1 }).human.qwk; // 1
 */
export function measureRaters(
  human: ArrayLike<number>,
  system: ArrayLike<number>,
  second: ArrayLike<number>,
  range: Range,
): Raters {
  const both = doubleScored(human, second);
  const ofHumans = measureHumans(both, range);
  const ofSystem = measureFigures({ human, system }, range);
  const degradation = FIGURE_NAMES.map((name) => {
    const [one, other] = [ofSystem[name], ofHumans[name]];
    return [name, one === null || other === null ? null : one - other];
  });
  return {
    n: both.human.length,
    human: ofHumans,
    degradation: Object.fromEntries(degradation),
    disattenuatedR:
      ofSystem.r === null || ofHumans.r === null ? null : divide(ofSystem.r, Math.sqrt(ofHumans.r)),
    ...measureTrueScore(system, [human, second]),
  };
}

/** The responses that the second rater scored, with that rater in the system's place. */
export function doubleScored(human: ArrayLike<number>, second: ArrayLike<number>): Pairs {
  const rows = Array.from(second, (_, at) => at).filter((at) => !Number.isNaN(second[at]));
  return pickPairs({ human, system: second }, rows);
}

/** Agreement between two people. Neither is the standard, so the SMD is in units of both. */
export function measureHumans(pairs: Pairs, range: Range): Figures {
  const { n, humanMean, systemMean, humanVariance, systemVariance } = momentsOf(pairs);
  const pooledSd = sampleSd((humanVariance + systemVariance) / 2, n);
  return { ...measureFigures(pairs, range), smd: divide(systemMean - humanMean, pooledSd ?? 0) };
}
