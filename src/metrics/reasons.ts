import { FIGURE_NAMES, type FigureName, type Figures } from "./figures.ts";
import type { TrueScore } from "./true-score.ts";

/** For each figure that is null, a sentence that says why. */
export type Reasons = Partial<Record<FigureName | "prmse", string>>;

/**
 * Says why figures are null.
 *
 * @param sides What to call the two sides.
 * @example
 * explainFigures(measureFigures({ human: [0, 1], system: [1, 1] }, range)); // { r: "Every system score is the same." }
 */
export function explainFigures(figures: Figures, sides = { human: "human", system: "system" }): Reasons {
  const oneScore = "Both sides always give one and the same score, so kappa is 0/0.";
  const constant = `Every ${figures.r2 === null ? sides.human : sides.system} score is the same.`;
  const causes: Reasons = {
    qwk: oneScore,
    kappa: oneScore,
    linearKappa: oneScore,
    r: constant,
    r2: constant,
    smd: constant,
    precision: `No ${sides.system} score is the upper one.`,
    recall: `No ${sides.human} score is the upper one.`,
    f1: "Neither side ever gives the upper score.",
  };
  const isEmpty = figures.exact === null;
  const nulls = FIGURE_NAMES.filter((name) => figures[name] === null);
  return Object.fromEntries(
    nulls.map((name) => [name, isEmpty ? "No response has both scores." : causes[name]]),
  );
}

/** Says why PRMSE is null, if it is. */
export function explainPrmse({ prmse, errorVariance }: Pick<TrueScore, "prmse" | "errorVariance">): Reasons {
  if (prmse !== null) return {};
  if (errorVariance === null) return { prmse: "No response has a second rater's score." };
  return {
    prmse: "The responses differ no more than the raters do, so true scores have no variance to explain.",
  };
}
