import { createRandom } from "../../learn/random.ts";
import {
  createResampler,
  drawResamples,
  type Interval,
  percentileInterval,
} from "../../metrics/bootstrap.ts";
import { continuousFigures, discreteFigures, type FigureName } from "../../metrics/figures.ts";
import type { Pairs } from "../../metrics/pairs.ts";
import { measureHumans } from "../../metrics/raters.ts";
import { measureTrueScore } from "../../metrics/true-score.ts";
import type { Scale } from "../../rubric/scale.ts";
import { roundToScale } from "./scale.ts";

/** Intervals of the system's figures. `second` is NaN where the second rater gave no score. */
export function systemIntervals(
  { human, system }: Pairs,
  second: ArrayLike<number> | undefined,
  scale: Scale,
  seed: number,
): Record<FigureName | "prmse", Interval> {
  const round = (scores: ArrayLike<number>): number[] =>
    Array.from(scores, (one) => roundToScale(one, scale));
  const asGiven = rowResampler({ human, system });
  // Rounded pairs merge into a few cells, however many rows there are.
  const rounded = rowResampler({ human: round(human), system: round(system) });
  return bootstrap(human.length, seed, (draws) => ({
    ...continuousFigures(asGiven(draws)),
    ...discreteFigures(rounded(draws), scale),
    prmse: second ? measureTrueScore(system, [human, second], { weights: draws }).prmse : null,
  }));
}

/** Intervals of two raters' figures, on the responses that both scored. */
export function raterIntervals(pairs: Pairs, scale: Scale, seed: number): Record<FigureName, Interval> {
  const resample = rowResampler(pairs);
  return bootstrap(pairs.human.length, seed, (draws) => measureHumans(resample(draws), scale));
}

function rowResampler(pairs: Pairs): (draws: Float64Array) => Pairs {
  return createResampler(
    pairs,
    Int32Array.from(pairs.human, (_, row) => row),
  );
}

function bootstrap<Name extends string>(
  rowCount: number,
  seed: number,
  measure: (draws: Float64Array) => Record<Name, number | null>,
): Record<Name, Interval> {
  const resampled = Array.from(drawResamples(rowCount, createRandom(seed)), measure);
  const intervals = (Object.keys(resampled[0]) as Name[]).map((name) => [
    name,
    // One row resamples only to itself, which would pass for certainty.
    percentileInterval(rowCount > 1 ? resampled.map((figures) => figures[name]) : []),
  ]);
  return Object.fromEntries(intervals);
}
