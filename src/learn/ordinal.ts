import { solveSymmetric } from "./solve.ts";

/** `P(level | x)` is proportional to `exp(offsets[level] + level * (slopes . x))`. */
export interface OrdinalModel {
  readonly slopes: number[];
  readonly offsets: number[];
}

/** Offsets are linear between at most this many knots, so that a long scale costs few parameters. */
const MOST_KNOTS = 13;
/** Keeps the offset of a level without examples finite. */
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

/**
 * Fits the adjacent-category logit model by Newton's method. With two levels it is logistic regression.
 * Unlike cumulative logits it has no thresholds to keep in order, so levels without examples do no harm.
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
  const knots = Math.min(levelCount, MOST_KNOTS);
  const size = width + knots;
  const positions = Float64Array.from(
    { length: levelCount },
    (_, at) => (at * (knots - 1)) / (levelCount - 1),
  );
  const knotBelow = Int32Array.from(positions, (position) => Math.min(Math.floor(position), knots - 2));
  const shareAbove = positions.map((position, level) => position - knotBelow[level]);
  const offsetsOf = (parameters: Float64Array): Float64Array =>
    shareAbove.map((above, level) => {
      const knot = width + knotBelow[level];
      return (1 - above) * parameters[knot] + above * parameters[knot + 1];
    });

  /** The penalised negative log-likelihood, its gradient, and the lower half of its Hessian. */
  function evaluate(parameters: Float64Array): {
    loss: number;
    gradient: Float64Array;
    hessian: Float64Array;
  } {
    const gradient = new Float64Array(size);
    const hessian = new Float64Array(size * size);
    const offsets = offsetsOf(parameters);
    const probabilities = new Float64Array(levelCount);
    const knotMeans = new Float64Array(knots);
    const knotCovariances = new Float64Array(knots);
    let loss = 0;
    for (let example = 0; example < levels.length; example++) {
      const row = example * width;
      const seen = levels[example];
      let slope = 0;
      for (let a = 0; a < width; a++) slope += parameters[a] * inputs[row + a];
      for (let level = 0; level < levelCount; level++) probabilities[level] = offsets[level] + level * slope;
      loss += softmax(probabilities) - offsets[seen] - seen * slope;

      let expected = 0;
      for (let level = 0; level < levelCount; level++) expected += level * probabilities[level];
      let variance = 0;
      for (let k = 0; k < knots; k++) {
        knotMeans[k] = 0;
        knotCovariances[k] = 0;
      }
      for (let level = 0; level < levelCount; level++) {
        const k = knotBelow[level];
        const above = shareAbove[level] * probabilities[level];
        const below = probabilities[level] - above;
        variance += probabilities[level] * (level - expected) ** 2;
        knotMeans[k] += below;
        knotMeans[k + 1] += above;
        knotCovariances[k] += below * (level - expected);
        knotCovariances[k + 1] += above * (level - expected);
        hessian[(width + k) * (size + 1)] += below * (1 - shareAbove[level]);
        hessian[(width + k + 1) * (size + 1)] += above * shareAbove[level];
        hessian[(width + k + 1) * (size + 1) - 1] += below * shareAbove[level];
      }
      gradient[width + knotBelow[seen]] -= 1 - shareAbove[seen];
      gradient[width + knotBelow[seen] + 1] -= shareAbove[seen];
      for (let a = 0; a < width; a++) {
        gradient[a] += (expected - seen) * inputs[row + a];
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

  const levelAt = (knot: number): number => Math.round((knot * (levelCount - 1)) / (knots - 1));
  let parameters = new Float64Array(size).map((_, a) =>
    start ? (a < width ? start.slopes[a] : start.offsets[levelAt(a - width)]) : 0,
  );
  let current = evaluate(parameters);
  for (let round = 0, length = 1; round < 100; round++) {
    const direction = solveSymmetric(current.hessian, current.gradient);
    const expectedGain = direction.reduce((sum, value, a) => sum + value * current.gradient[a], 0) / 2;
    if (expectedGain < 1e-3) break;
    const moved = parameters.map((value, a) => value - length * direction[a]);
    const next = evaluate(moved);
    if (next.loss < current.loss) [parameters, current, length] = [moved, next, 1];
    else length /= 2;
  }
  return { slopes: [...parameters.subarray(0, width)], offsets: [...offsetsOf(parameters)] };
}
