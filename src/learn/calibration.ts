import { fitOrdinal, type OrdinalModel, ordinalProbabilities, UNUSED_LEVEL } from "./ordinal.ts";
import { mean } from "./sparse.ts";

/** Turns a method's raw signals into the probability of each level, and those into one level. */
export interface Calibration extends OrdinalModel {
  /** The mean of each signal. A signal that is NaN counts as its mean. */
  readonly centers: number[];
  readonly meanLevel: number;
  /** The correlation of expected and true levels; see `chooseLevel`. */
  readonly reliability: number;
}

/** Out-of-fold signals, one row an example, end to end. */
export interface Signals {
  readonly values: Float64Array;
  readonly width: number;
  /** The first signals come from learners and rise with the level. The rest are hints, such as length. */
  readonly learnerCount: number;
}

/** The learners' mean may weigh freely. Preferring one learner, or heeding a hint, takes evidence. */
const MEAN_PENALTY = 0.1;
const DEPARTURE_PENALTY = 3;
const LEAST_RELIABILITY = 0.4;

function moments(values: Float64Array): { center: number; spread: number } {
  const center = mean(values);
  return { center, spread: Math.sqrt(mean(values.map((value) => (value - center) ** 2))) };
}

/** Weighs signals and calibrates them in one step: stacking, and for one signal Platt scaling. A similar calibration as `start` saves time. */
export function fitCalibration(
  signals: Signals,
  levels: Int32Array,
  levelCount: number,
  start?: Calibration,
): Calibration {
  const { values, width, learnerCount } = signals;
  const level = moments(Float64Array.from(levels));
  // On a long scale one step means less, so the same penalties need smaller inputs.
  const shrink = 1 / Math.max(1, 2 * level.spread);
  const centers: number[] = [];
  const factors: number[] = [];
  const inputs = new Float64Array(levels.length * (width + 1));
  for (let signal = 0; signal < width; signal++) {
    const column = new Float64Array(levels.length).map((_, example) => values[example * width + signal]);
    const { center, spread } = moments(column.filter((value) => !Number.isNaN(value)));
    centers.push(center);
    factors.push(spread > 1e-9 ? shrink / spread : 0);
    for (let example = 0; example < levels.length; example++) {
      const input = (column[example] - center) * factors[signal] || 0;
      inputs[example * (width + 1) + signal] = input;
      if (signal < learnerCount) inputs[example * (width + 1) + width] += input / learnerCount;
    }
  }
  const penalties = [...centers.map(() => DEPARTURE_PENALTY), MEAN_PENALTY];
  const guess = start && {
    slopes: [...start.slopes.map((slope, signal) => (factors[signal] > 0 ? slope / factors[signal] : 0)), 0],
    offsets: start.offsets,
  };
  let fitted = fitOrdinal(inputs, levels, levelCount, penalties, guess);
  if (learnerCount > 0 && fitted.slopes[width] < 0) {
    // Learners that learned nothing lean against each held-out fold. Turning them round would fit that.
    for (let at = 0; at < inputs.length; at++) {
      if (at % (width + 1) < learnerCount || at % (width + 1) === width) inputs[at] = 0;
    }
    fitted = fitOrdinal(inputs, levels, levelCount, penalties);
  }
  const slopes = factors.map(
    (factor, signal) =>
      factor * (fitted.slopes[signal] + (signal < learnerCount ? fitted.slopes[width] / learnerCount : 0)),
  );
  const expected = new Float64Array(levels.length).map((_, example) =>
    expectedLevel(ordinalProbabilities(fitted, inputs.subarray(example * (width + 1)))),
  );
  const reliability = level.spread > 0 ? moments(expected).spread / level.spread : 1;
  return {
    centers,
    slopes,
    offsets: fitted.offsets,
    meanLevel: level.center,
    reliability: Math.min(1, Math.max(LEAST_RELIABILITY, reliability)),
  };
}

/** For want of a method: each level's share of the examples, with one more example spread over all levels. */
export function priorCalibration(levels: Int32Array, levelCount: number): Calibration {
  const counts = new Array<number>(levelCount).fill(1 / levelCount);
  for (const level of levels) counts[level]++;
  return { centers: [], slopes: [], offsets: counts.map(Math.log), meanLevel: mean(levels), reliability: 1 };
}

export function calibrate(calibration: Calibration, signals: ArrayLike<number>): number[] {
  const inputs = calibration.centers.map((center, signal) => signals[signal] - center || 0);
  return ordinalProbabilities(calibration, inputs);
}

function expectedLevel(probabilities: readonly number[]): number {
  let sum = 0;
  for (let level = 1; level < probabilities.length; level++) sum += level * probabilities[level];
  return sum;
}

/**
 * Of the levels that graders used, the one that maximises expected kappa. Quadratic kappa is
 * `1 - E(y - m)² / (E y² + E m² - 2 E y E m)`, and setting its derivative by one response's `m` to zero
 * gives `m = mean + (E[y | x] - mean) / kappa`, where the best kappa is the reliability. So no cut point
 * is searched for, which would overfit a small class.
 */
export function chooseLevel(calibration: Calibration, probabilities: readonly number[]): number {
  const { meanLevel, reliability, offsets } = calibration;
  const stretched = meanLevel + (expectedLevel(probabilities) - meanLevel) / reliability;
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let level = 0; level < offsets.length; level++) {
    // A half goes to the even level, as in all our rounding.
    const distance = Math.abs(level - stretched) + (level % 2) * 1e-9;
    if (offsets[level] > UNUSED_LEVEL && distance < least) [nearest, least] = [level, distance];
  }
  return nearest;
}
