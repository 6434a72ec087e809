import { scoreLinear } from "../../learn/dense.ts";
import { fitStepwise, type StepwiseFit } from "../../learn/least-squares.ts";
import { roundHalfEven } from "../../metrics/rounding.ts";
import type { Fitted, Fold } from "../cross-validate.ts";
import {
  type Essay,
  fitIndexFold,
  type IndexLearner,
  type IndexTable,
  type IndexTask,
  pullsOf,
} from "../indexed/learner.ts";

/** It predicts the level. */
export interface Regression extends Omit<StepwiseFit, "explained"> {
  readonly highest: number;
}

const STEPWISE = { most: 20, collinearity: 0.9, entry: 6.6 };

export const learner: IndexLearner<Regression> = {
  learn({ scores }: IndexTable, { sample, levelCount }: Fold): Regression {
    const highest = levelCount - 1;
    const targets = sample.targets.map((target) => target * highest);
    const { columns, weights, bias, means } = fitStepwise(scores, { ...sample, targets }, STEPWISE);
    return { columns, weights, bias, means, highest };
  },
  signals: (model: Regression, essay: Essay) => [scoreLinear(model, essay.scores)],
  decide: (model: Regression, essay: Essay) => ({
    level: Math.max(0, Math.min(model.highest, roundHalfEven(scoreLinear(model, essay.scores)))),
  }),
  pulls: (model: Regression, essay: Essay) => pullsOf(model, essay, model.means),
};

export default function fitFold(task: IndexTask): Fitted<Regression> {
  return fitIndexFold(learner, task);
}
