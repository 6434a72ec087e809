import { fitLinear, measureRows } from "../../learn/linear.ts";
import { prune } from "../../learn/prune.ts";
import type { Random } from "../../learn/random.ts";
import { measureRelevance, type Relevance } from "../../learn/relevance.ts";
import { mean, type Sample } from "../../learn/sparse.ts";
import { fitWindows } from "../../learn/window.ts";
import { fitWindowHeads } from "../../learn/window-heads.ts";
import type { Design } from "./design.ts";
import { weighFeatures } from "./emphasis.ts";
import { lengthFactor } from "./heads.ts";
import type { FittedLearner, Head } from "./parameters.ts";
import type { Learner, LinearLearner, WindowLearner } from "./recipe.ts";

/** What the learners of one fold share. */
export interface Fitting {
  readonly design: Design;
  readonly sample: Sample;
  readonly levelCount: number;
  readonly relevance: Relevance;
  readonly random: Random;
}

/** Floors of a row's size (see `lengthFactor`): a number of features, and a share of the mean squared length. */
const COUNT_FLOOR = 15;
const MASS_FLOOR = 0.6;
/** Turns a hinge score, whose margins are at -1 and 1, into log-odds. */
const HINGE_TO_LOGIT = 3;

export function fitLearner(learner: Learner, fitting: Fitting): FittedLearner {
  const { scope } = learner;
  if (learner.type === "window") return { scope, evenness: 0, heads: fitWindowLearner(learner, fitting) };
  if (learner.type === "centroid") {
    const weights = variancesOf(learner, fitting);
    const { correlations } = fitting.relevance;
    for (let column = 0; column < weights.length; column++) weights[column] *= correlations[column];
    return { scope, evenness: 2, heads: [{ weights, bias: 0, floor: COUNT_FLOOR }] };
  }
  const heads = learner.isStepwise ? fitSteps(learner, fitting) : [fitLinearHead(learner, fitting)];
  return { scope, evenness: learner.evenness, heads };
}

function variancesOf({ emphasis, scope }: Learner, { design, relevance, sample }: Fitting): Float32Array {
  const kinds = design.kinds.subarray(0, design.matrices[scope].columnCount);
  return weighFeatures(emphasis, relevance, kinds, sample.rows.length);
}

function fitWindowLearner(learner: WindowLearner, fitting: Fitting): Head[] {
  const { design, sample, relevance, random } = fitting;
  const options = { ...learner, variances: variancesOf(learner, fitting), random };
  const models =
    learner.heads === 1
      ? [fitWindows(design.matrices.window, sample, options)]
      : fitWindowHeads(design.matrices.window, sample, { ...options, correlations: relevance.correlations });
  return models.map(({ weights, bias }) => ({ weights, bias, floor: 1 }));
}

/** What lifts an answer from 0 to 1 is seldom what lifts it from 2 to 3, so each step picks its own features. */
function fitSteps(learner: LinearLearner, fitting: Fitting): Head[] {
  const { design, levelCount } = fitting;
  const { rows, targets } = fitting.sample;
  return Array.from({ length: levelCount - 1 }, (_, below): Head => {
    const sample = {
      rows,
      targets: targets.map((target) => (target * (levelCount - 1) > below + 0.5 ? 1 : 0)),
    };
    const relevance = measureRelevance(design.matrices[learner.scope], sample, design.lengths);
    const head = fitLinearHead(learner, { ...fitting, sample, relevance });
    for (let column = 0; column < head.weights.length; column++) head.weights[column] *= HINGE_TO_LOGIT;
    return { ...head, bias: head.bias * HINGE_TO_LOGIT };
  });
}

function fitLinearHead(learner: LinearLearner, fitting: Fitting): Head {
  const { design, sample, random } = fitting;
  const whole = design.matrices[learner.scope];
  const variances = variancesOf(learner, fitting);
  const matrix = learner.emphasis.leastZ ? prune(whole, sample.rows, variances) : whole;
  const masses = measureRows(matrix, sample.rows, variances);
  // Where scales are alike, counting features does as well as a true norm, and the model need not keep them.
  const isNormed = learner.evenness > 0 && learner.emphasis.relevance > 0;
  const floor = isNormed ? MASS_FLOOR * mean(masses) || 1 : COUNT_FLOOR;
  const rowFactors = new Float64Array(design.lengths.length);
  for (let example = 0; example < masses.length; example++) {
    const row = sample.rows[example];
    const size = isNormed ? masses[example] : whole.starts[row + 1] - whole.starts[row];
    rowFactors[row] = lengthFactor(learner.evenness, size, floor);
  }
  const { weights, bias } = fitLinear(matrix, sample, { ...learner, variances, masses, rowFactors, random });
  return isNormed ? { weights, bias, floor, variances } : { weights, bias, floor };
}
