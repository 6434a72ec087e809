import { createRandom } from "../../learn/random.ts";
import { measureRelevance } from "../../learn/relevance.ts";
import { WindowPool } from "../../learn/window.ts";
import type { Fitted, Fold } from "../cross-validate.ts";
import type { Design } from "./design.ts";
import { fitLearner } from "./fit-learner.ts";
import { signalOf } from "./heads.ts";
import type { FittedLearner } from "./parameters.ts";
import type { Learner } from "./recipe.ts";

export interface FoldTask extends Fold {
  readonly design: Design;
  readonly learners: readonly Learner[];
}

/** Fits each learner on one sample. Whatever depends on labels, feature scales too, is fitted here. */
export default function fitFold(task: FoldTask): Fitted<FittedLearner[]> {
  const { design, learners, sample, levelCount, heldOut } = task;
  // A stepwise learner measures its own relevance, and the pairs are half of the work.
  const needsPairs = learners.some((each) => each.scope === "bag" && !each.isStepwise);
  const relevance = measureRelevance(design.matrices[needsPairs ? "bag" : "words"], sample, design.lengths);
  const fitting = { design, sample, levelCount, relevance, random: createRandom(...task.seeds) };
  const models = learners.map((learner) => fitLearner(learner, fitting));
  const pool = new WindowPool();
  const signals = models.map((model) => {
    const { starts, columns } = design.matrices[model.scope];
    return new Float64Array(heldOut).map((row) =>
      signalOf(model, { columns, start: starts[row], end: starts[row + 1] }, pool),
    );
  });
  return { signals, model: task.isFinal ? models : undefined };
}
