import { fTail } from "./f-distribution.ts";
import { divide } from "./pairs.ts";

/** A categorical predictor: each row's level, counted from 0, and how many rows each level has. */
export interface Factor {
  readonly levels: Int32Array;
  readonly sizes: readonly number[];
}

/** What a least-squares model leaves: the residual sum of squares and its degrees of freedom. */
export interface Fit {
  readonly squares: number;
  readonly freedom: number;
}

/** What a factor adds to a model: the gain in adjusted R², which can be negative, and the F-test's p. */
export interface Effect {
  readonly r2: number | null;
  readonly p: number | null;
}

export function toFactor(values: readonly (string | number)[]): Factor {
  const known = new Map<string | number, number>();
  const sizes: number[] = [];
  const levels = Int32Array.from(values, (value) => {
    if (!known.has(value)) known.set(value, sizes.push(0) - 1);
    const level = known.get(value) as number;
    sizes[level]++;
    return level;
  });
  return { levels, sizes };
}

/** The model `values ~ 1`. */
export function fitMean(values: Float64Array): Fit {
  return fitFactor(values, { levels: new Int32Array(values.length), sizes: [values.length] });
}

/** The model `values ~ factor`. */
export function fitFactor(values: Float64Array, factor: Factor): Fit {
  const residuals = center(values, factor);
  return { squares: dot(residuals, residuals), freedom: values.length - factor.sizes.length };
}

/**
 * The model `values ~ first + second`. With `first` partialled out (Frisch, Waugh and Lovell), conjugate
 * gradients fit `second` in at most as many passes as the smaller factor has levels, and no matrix is formed.
 */
export function fitTwoFactors(values: Float64Array, first: Factor, second: Factor): Fit {
  const residuals = center(values, first);
  const negligible = 1e-20 * dot(residuals, residuals);
  const passes = 2 * Math.min(first.sizes.length, second.sizes.length) + 10;
  let direction: Float64Array = new Float64Array(values.length);
  for (let pass = 0, previous = Number.POSITIVE_INFINITY; pass < passes; pass++) {
    const gradient = levelMeans(residuals, second);
    const left = dot(gradient, gradient);
    if (left <= negligible) break;
    direction = direction.map((old, at) => gradient[at] + (left / previous) * old);
    previous = left;
    const change = center(direction, first);
    const step = dot(residuals, change) / dot(change, change);
    if (!Number.isFinite(step)) break;
    for (let at = 0; at < residuals.length; at++) residuals[at] -= step * change[at];
  }
  return { squares: dot(residuals, residuals), freedom: values.length - rank(first, second) };
}

/** Compares a model with a smaller one inside it. `mean` is the fit of the same values by their mean. */
export function compareFits(larger: Fit, smaller: Fit, mean: Fit): Effect {
  const added = smaller.freedom - larger.freedom;
  const variance = mean.squares / mean.freedom;
  if (added < 1 || larger.freedom < 1 || divide(1, variance) === null) return { r2: null, p: null };
  const [before, after] = [smaller.squares / smaller.freedom, larger.squares / larger.freedom];
  const f = Math.max(0, smaller.squares - larger.squares) / added / after;
  // Where the smaller model already fits exactly, F is 0/0.
  const isExact = divide(1, before / variance) === null;
  return { r2: (before - after) / variance, p: isExact ? null : fTail(f, added, larger.freedom) };
}

/** A parameter for each level of both factors, less one for each set of levels that rows link together. */
function rank(first: Factor, second: Factor): number {
  const parents = Int32Array.from({ length: first.sizes.length + second.sizes.length }, (_, at) => at);
  const rootOf = (level: number): number => {
    let at = level;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  };
  first.levels.forEach((level, row) => {
    parents[rootOf(first.sizes.length + second.levels[row])] = rootOf(level);
  });
  return parents.filter((parent, at) => parent !== at).length;
}

/** For each row, the mean of its level. */
function levelMeans(values: Float64Array, { levels, sizes }: Factor): Float64Array {
  const sums = new Float64Array(sizes.length);
  for (let at = 0; at < values.length; at++) sums[levels[at]] += values[at];
  return values.map((_, at) => sums[levels[at]] / sizes[levels[at]]);
}

function center(values: Float64Array, factor: Factor): Float64Array {
  return levelMeans(values, factor).map((mean, at) => values[at] - mean);
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}
