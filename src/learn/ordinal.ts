import { solveSymmetric } from "./solve.ts";

/** `P(level | x)` is proportional to `exp(offsets[level] + level * (slopes . x))`. */
export interface OrdinalModel {
  readonly slopes: number[];
  readonly offsets: number[];
}

/** The offset of a level that no example has: its probability is 0, in a number that JSON can hold. */
export const UNUSED_LEVEL = -1e9;

/** Offsets are linear between at most this many knots, so that a long scale costs few parameters. */
const MOST_KNOTS = 13;
/** Keeps offsets finite when the examples can be told apart without error. */
const OFFSET_PENALTY = 0.01;

/** Turns scores into probabilities in place, and returns the logarithm of their sum of exponentials. */
function softmax(scores: Float64Array | number[]): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let level = 0; level < scores.length; level++) best = Math.max(best, scores[level]);
  let total = 0;
  for (let level = 0; level < scores.length; level++) {
    scores[level] = Math.exp(scores[level] - best);
    total += scores[level];
  }
  for (let level = 0; level < scores.length; level++) scores[level] /= total;
  return best + Math.log(total);
}

export function ordinalProbabilities(model: OrdinalModel, inputs: ArrayLike<number>): number[] {
  let slope = 0;
  for (let input = 0; input < model.slopes.length; input++) slope += model.slopes[input] * inputs[input];
  const scores = model.offsets.map((offset, level) => offset + level * slope);
  softmax(scores);
  return scores;
}

/** The levels that graders used. Each one's offset is the log of its count, plus a mix of two knots. */
interface Steps {
  readonly levels: number[];
  readonly bases: number[];
  readonly knots: number;
  readonly knotBelow: number[];
  readonly shareAbove: number[];
}

function findSteps(examples: ArrayLike<number>, levelCount: number): Steps {
  const counts = new Int32Array(levelCount);
  for (let example = 0; example < examples.length; example++) counts[examples[example]]++;
  const levels = [...counts.keys()].filter((level) => counts[level] > 0);
  const knots = Math.max(2, Math.min(levels.length, MOST_KNOTS));
  const positions = levels.map((level, step) =>
    levels.length <= knots
      ? step
      : ((level - levels[0]) * (knots - 1)) / (levels[levels.length - 1] - levels[0]),
  );
  const knotBelow = positions.map((position) => Math.min(Math.floor(position), knots - 2));
  const shareAbove = positions.map((position, step) => position - knotBelow[step]);
  return { levels, bases: levels.map((level) => Math.log(counts[level])), knots, knotBelow, shareAbove };
}

function offsetsOf({ bases, knotBelow, shareAbove }: Steps, knots: Float64Array): number[] {
  return shareAbove.map(
    (above, step) => bases[step] + (1 - above) * knots[knotBelow[step]] + above * knots[knotBelow[step] + 1],
  );
}

interface Problem {
  readonly inputs: Float64Array;
  /** Each example's place among the steps. */
  readonly seen: Int32Array;
  readonly steps: Steps;
  readonly penalties: readonly number[];
}

/** The penalised negative log-likelihood of slopes and knots, its gradient, and the lower half of its Hessian. */
function evaluate(
  { inputs, seen, steps, penalties }: Problem,
  parameters: Float64Array,
): { loss: number; gradient: Float64Array; hessian: Float64Array } {
  const { levels, knots, knotBelow, shareAbove } = steps;
  const width = penalties.length;
  const size = width + knots;
  const gradient = new Float64Array(size);
  const hessian = new Float64Array(size * size);
  const offsets = offsetsOf(steps, parameters.subarray(width));
  const probabilities = new Float64Array(levels.length);
  const knotMeans = new Float64Array(knots);
  const knotCovariances = new Float64Array(knots);
  let loss = 0;
  for (let example = 0; example < seen.length; example++) {
    const row = example * width;
    const own = seen[example];
    let slope = 0;
    for (let a = 0; a < width; a++) slope += parameters[a] * inputs[row + a];
    for (let step = 0; step < levels.length; step++)
      probabilities[step] = offsets[step] + levels[step] * slope;
    loss += softmax(probabilities) - offsets[own] - levels[own] * slope;

    let expected = 0;
    for (let step = 0; step < levels.length; step++) expected += levels[step] * probabilities[step];
    let variance = 0;
    for (let k = 0; k < knots; k++) {
      knotMeans[k] = 0;
      knotCovariances[k] = 0;
    }
    for (let step = 0; step < levels.length; step++) {
      const k = knotBelow[step];
      const above = shareAbove[step] * probabilities[step];
      const below = probabilities[step] - above;
      const distance = levels[step] - expected;
      variance += probabilities[step] * distance * distance;
      knotMeans[k] += below;
      knotMeans[k + 1] += above;
      knotCovariances[k] += below * distance;
      knotCovariances[k + 1] += above * distance;
      hessian[(width + k) * (size + 1)] += below * (1 - shareAbove[step]);
      hessian[(width + k + 1) * (size + 1)] += above * shareAbove[step];
      hessian[(width + k + 1) * (size + 1) - 1] += below * shareAbove[step];
    }
    gradient[width + knotBelow[own]] -= 1 - shareAbove[own];
    gradient[width + knotBelow[own] + 1] -= shareAbove[own];
    for (let a = 0; a < width; a++) {
      gradient[a] += (expected - levels[own]) * inputs[row + a];
      for (let b = 0; b <= a; b++) hessian[a * size + b] += variance * inputs[row + a] * inputs[row + b];
    }
    for (let k = 0; k < knots; k++) {
      const line = (width + k) * size;
      gradient[width + k] += knotMeans[k];
      for (let a = 0; a < width; a++) hessian[line + a] += knotCovariances[k] * inputs[row + a];
      for (let other = 0; other <= k; other++)
        hessian[line + width + other] -= knotMeans[k] * knotMeans[other];
    }
  }
  for (let a = 0; a < size; a++) {
    const penalty = a < width ? penalties[a] : OFFSET_PENALTY;
    loss += 0.5 * penalty * parameters[a] ** 2;
    gradient[a] += penalty * parameters[a];
    hessian[a * (size + 1)] += penalty;
  }
  return { loss, gradient, hessian };
}

/**
 * Fits the adjacent-category logit model by Newton's method. With two levels it is logistic regression.
 * Unlike cumulative logits it has no thresholds to keep in order, and it follows a grader's habits, such
 * as giving only multiples of 5.
 *
 * @param inputs One row an example, end to end, centred.
 * @param penalties The precision of each slope's Gaussian prior.
 * @param start A guess, which saves steps and does not change the answer.
 */
export function fitOrdinal(
  inputs: Float64Array,
  levels: ArrayLike<number>,
  levelCount: number,
  penalties: readonly number[],
  start?: OrdinalModel,
): OrdinalModel {
  const width = penalties.length;
  const steps = findSteps(levels, levelCount);
  const problem = {
    inputs,
    seen: Int32Array.from(levels, (level) => steps.levels.indexOf(level)),
    steps,
    penalties,
  };
  let parameters = new Float64Array(width + steps.knots);
  if (start) {
    parameters.set(start.slopes);
    for (const [step, level] of steps.levels.entries()) {
      const knot = steps.knotBelow[step] + Math.round(steps.shareAbove[step]);
      if (start.offsets[level] > UNUSED_LEVEL)
        parameters[width + knot] = start.offsets[level] - steps.bases[step];
    }
  }
  let current = evaluate(problem, parameters);
  for (let round = 0, length = 1; round < 100; round++) {
    const direction = solveSymmetric(current.hessian, current.gradient);
    const expectedGain = direction.reduce((sum, value, a) => sum + value * current.gradient[a], 0) / 2;
    if (expectedGain < 1e-3) break;
    const moved = parameters.map((value, a) => value - length * direction[a]);
    const next = evaluate(problem, moved);
    if (next.loss < current.loss) [parameters, current, length] = [moved, next, Math.min(1, 4 * length)];
    else length /= 2;
  }
  const offsets = new Array<number>(levelCount).fill(UNUSED_LEVEL);
  for (const [step, offset] of offsetsOf(steps, parameters.subarray(width)).entries())
    offsets[steps.levels[step]] = offset;
  return { slopes: [...parameters.subarray(0, width)], offsets };
}
