import { scoreLinear } from "../../learn/dense.ts";
import { sigmoid } from "../../learn/sparse.ts";
import type { Fitted } from "../cross-validate.ts";
import { type Essay, fitIndexFold, type IndexLearner, type IndexTask, pullsOf } from "../indexed/learner.ts";
import type { Decision, Pull, Step } from "../method.ts";
import { growTree } from "./grow.ts";
import { isShorter, type Pile, type Tree } from "./tree.ts";

/** The first step. An index that is below its threshold weighs -1, and one that meets it 1. */
function sortByLength(tree: Tree, essay: Essay): { step: Step; pile: Pile } {
  const [words, paragraphs] = ["words", "paragraphs"].map((name) => essay.raw[essay.names.indexOf(name)]);
  const branch = isShorter(tree, words, paragraphs) ? "shorter" : "longer";
  const indices: Pull[] = [{ index: "words", value: words, weight: words < tree.words ? -1 : 1 }];
  if (tree.paragraphs > 0)
    indices.push({ index: "paragraphs", value: paragraphs, weight: paragraphs < tree.paragraphs ? -1 : 1 });
  const pile = tree[branch];
  return { step: { branch, lowest: pile.lowest, highest: pile.highest, indices }, pile };
}

function decide(tree: Tree, essay: Essay): Required<Decision> {
  let { step, pile } = sortByLength(tree, essay);
  const path = [step];
  for (let fork = pile.fork; fork; fork = pile.fork) {
    const branch = scoreLinear(fork, essay.scores) > 0 ? "higher" : "lower";
    pile = fork[branch];
    path.push({
      branch,
      lowest: pile.lowest,
      highest: pile.highest,
      indices: pullsOf(fork, essay, fork.means),
    });
  }
  return { level: pile.lowest, path };
}

/** Takes both ways at each fork, by their odds. This says how sure the path is, for calibration. */
function expectedLevel({ lowest, fork }: Pile, essay: Essay): number {
  if (!fork) return lowest;
  const higher = sigmoid(scoreLinear(fork, essay.scores));
  return (1 - higher) * expectedLevel(fork.lower, essay) + higher * expectedLevel(fork.higher, essay);
}

export const learner: IndexLearner<Tree> = {
  learn: growTree,
  signals: (tree: Tree, essay: Essay) => [expectedLevel(sortByLength(tree, essay).pile, essay)],
  decide,
  pulls(tree: Tree, essay: Essay): Pull[] {
    const summed = new Map<string, Pull>();
    for (const pull of decide(tree, essay).path.flatMap(({ indices }) => indices)) {
      summed.set(pull.index, { ...pull, weight: pull.weight + (summed.get(pull.index)?.weight ?? 0) });
    }
    return [...summed.values()].sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  },
};

export default function fitFold(task: IndexTask): Fitted<Tree> {
  return fitIndexFold(learner, task);
}
