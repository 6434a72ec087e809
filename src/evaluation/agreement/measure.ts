import { InputError } from "../../files/input-error.ts";
import { measureFairness } from "../../metrics/fairness.ts";
import { confusionMatrix, continuousFigures, measureFigures } from "../../metrics/figures.ts";
import { type KappaBand, kappaBand } from "../../metrics/kappa.ts";
import type { Pairs } from "../../metrics/pairs.ts";
import { doubleScored, measureRaters } from "../../metrics/raters.ts";
import { explainFigures, explainPrmse } from "../../metrics/reasons.ts";
import { spreadOf } from "../../metrics/spread.ts";
import { measureTrueScore } from "../../metrics/true-score.ts";
import { type Scale, valueAt } from "../../rubric/scale.ts";
import { raterIntervals, systemIntervals } from "./intervals.ts";
import type { Agreement, Confusion, SecondRater } from "./result.ts";
import { type ScoreTable, selectRows } from "./sample.ts";
import { roundToScale, trimToScale } from "./scale.ts";

export function measureAgreement(table: ScoreTable, scale: Scale, seed: number): Agreement {
  const { kept, excluded } = selectRows(table, scale);
  if (kept.length === 0) throw new InputError(`${table.source}: no row has both a human and a system score.`);
  const human = Float64Array.from(kept, (row) => row.human);
  const system = Float64Array.from(kept, (row) => trimToScale(row.system, scale));
  const second = Float64Array.from(kept, (row) => row.second);
  const rounded = system.map((score) => roundToScale(score, scale));
  const pairs = { human, system };
  const figures = measureFigures(pairs, scale);
  const trueScore = measureTrueScore(system, [human, second]);
  return {
    n: kept.length,
    ...figures,
    prmse: trueScore.prmse,
    band: bandOf(figures.qwk),
    reasons: { ...explainFigures(figures), ...explainPrmse(trueScore) },
    intervals: systemIntervals(pairs, trueScore.prmse === null ? undefined : second, scale, seed),
    human: spreadOf(human),
    system: { ...spreadOf(system), trimmed: kept.filter((row, at) => row.system !== system[at]).length },
    rounded: {
      ...continuousFigures({ human, system: rounded }),
      prmse: measureTrueScore(rounded, [human, second]).prmse,
      system: spreadOf(rounded),
    },
    confusion: confusionOf(pairs, scale),
    second: table.hasSecond ? measureSecond(pairs, second, scale, seed) : null,
    fairness: table.groupColumns.map((by, column) => {
      const groups = kept.map((row) => row.groups[column]);
      return { by, ...measureFairness(human, system, groups, scale) };
    }),
    excluded,
    scale,
    seed,
  };
}

function measureSecond(
  { human, system }: Pairs,
  second: Float64Array,
  scale: Scale,
  seed: number,
): SecondRater {
  const raters = measureRaters(human, system, second, scale);
  const both = doubleScored(human, second);
  return {
    ...raters,
    band: bandOf(raters.human.qwk),
    reasons: explainFigures(raters.human, { human: "first rater's", system: "second rater's" }),
    intervals: raterIntervals(both, scale, seed),
    scores: { first: spreadOf(both.human), second: spreadOf(both.system) },
    confusion: confusionOf(both, scale),
  };
}

function bandOf(kappa: number | null): KappaBand | null {
  return kappa === null ? null : kappaBand(kappa);
}

function confusionOf(pairs: Pairs, scale: Scale): Confusion {
  const counts = confusionMatrix(pairs, scale);
  return { values: counts.map((_, level) => valueAt(scale, level)), counts };
}
