import type { Agreement } from "../../src/evaluation/agreement/result.ts";
import type { Figures } from "../../src/metrics/figures.ts";
import type { Spread } from "../../src/metrics/spread.ts";
import type { TrueScore } from "../../src/metrics/true-score.ts";
import type { Expected, Values } from "./expected.ts";

// Which of RSMTool's cells each figure should equal. `kind` is `raw` or `scale`, as RSMTool names its rows.

export const PRMSE_COLUMNS = [
  "N single",
  "N multiple",
  "Variance of errors",
  "True score var",
  "MSE true",
  "PRMSE true",
];

export function compareOverall(expected: Expected, result: Agreement, kind: string, isWhole: boolean): void {
  const { n, second, rounded } = result;
  const shared = { N: n, ...spreadValues("h", result.human) };
  expected.compare("eval", `${kind}_trim`, {
    ...shared,
    ...spreadValues("sys", result.system),
    ...figureValues(result, false),
    R2: result.r2,
    RMSE: result.rmse,
  });
  expected.compare("eval", `${kind}_trim_round`, {
    ...shared,
    ...spreadValues("sys", rounded.system),
    ...figureValues({ ...result, ...rounded }, isWhole),
    R2: rounded.r2,
    RMSE: rounded.rmse,
  });
  if (!second) return;
  expected.compare("true_score_eval", `${kind}_trim`, {
    ...trueScoreValues(second),
    "PRMSE true": result.prmse,
  });
  expected.compare("true_score_eval", `${kind}_trim_round`, { "PRMSE true": rounded.prmse });
  expected.compare("degradation", `${kind}_trim`, figureValues(second.degradation, false));
  const { kappa, exact_agr, adj_agr } = figureValues(second.degradation, isWhole);
  expected.compare("degradation", `${kind}_trim_round`, { kappa, exact_agr, adj_agr });
  expected.compare("disattenuated_correlations", `${kind}_trim`, {
    corr_HM: result.r,
    corr_HH: second.human.r,
    corr_disattenuated: second.disattenuatedR,
  });
}

export function compareDetails(expected: Expected, result: Agreement, kind: string, isWhole: boolean): void {
  const { second } = result;
  expected.compare("eval_short", 0, {
    N: result.n,
    ...shortValues(result, kind, isWhole),
    [`SMD.${kind}_trim`]: result.smd,
    [`SMD.${kind}_trim_round`]: result.rounded.smd,
  });
  expected.compareConfusion("confMatrix", result.confusion);
  expected.compareExcluded(result.excluded.reduce((sum, { count }) => sum + count, 0));
  if (second) {
    expected.compare("consistency", 0, {
      N: second.n,
      ...spreadValues("h1", second.scores.first),
      ...spreadValues("h2", second.scores.second),
      ...figureValues(second.human, isWhole),
    });
    expected.compareConfusion("confMatrix_h1h2", second.confusion);
  }
  for (const { by, groups, osa, osd, csd } of result.fairness) {
    for (const { group, n, figures, dsm } of groups) {
      const values = { N: n, ...shortValues(figures, kind, isWhole), [`DSM.${kind}_trim`]: dsm };
      expected.compare(`eval_by_${by}`, group, values);
    }
    // The expected outputs have no regressions for the constant scorer.
    if (result.system.sd === 0) continue;
    for (const [row, part] of [
      ["R2", "r2"],
      ["sig", "p"],
    ] as const) {
      expected.compare(`fairness_metrics_by_${by}`, row, {
        "Overall score accuracy": osa[part],
        "Overall score difference": osd[part],
        "Conditional score difference": csd[part],
      });
    }
  }
}

/** @param isRounded Whether both sides are whole in RSMTool's row, which does not round for exact and adjacent. */
function figureValues({ r, qwk, kappa, smd, exact, adjacent }: Figures, isRounded: boolean): Values {
  const percent = (share: number | null): Values[string] => (isRounded ? share && 100 * share : undefined);
  return { corr: r, wtkappa: qwk, kappa, SMD: smd, exact_agr: percent(exact), adj_agr: percent(adjacent) };
}

function shortValues(figures: Figures, kind: string, isWhole: boolean): Values {
  const { corr, wtkappa, kappa, exact_agr, adj_agr } = figureValues(figures, isWhole);
  const named = (suffix: string, values: Values): Values =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [`${name}.${kind}_${suffix}`, value]));
  return {
    ...named("trim", { corr, wtkappa, R2: figures.r2, RMSE: figures.rmse }),
    ...named("trim_round", { kappa, exact_agr, adj_agr }),
  };
}

function spreadValues(side: string, { mean, sd, min, max }: Spread): Values {
  return { [`${side}_mean`]: mean, [`${side}_sd`]: sd, [`${side}_min`]: min, [`${side}_max`]: max };
}

export function trueScoreValues({
  single,
  multiple,
  errorVariance,
  trueVariance,
  trueMse,
  prmse,
}: TrueScore): Values {
  const values = [single, multiple, errorVariance, trueVariance, trueMse, prmse];
  return Object.fromEntries(PRMSE_COLUMNS.map((name, at) => [name, values[at]]));
}
