import { centerColumns, type DenseColumns, type DenseLinear, dot } from "./dense.ts";
import { solveSymmetric } from "./solve.ts";
import { mean, type Sample } from "./sparse.ts";

/** The weights that minimise squared error plus `penalty` times their squares, for centred columns. */
export function solveRidge(
  columns: readonly Float64Array[],
  targets: Float64Array,
  penalty: number,
): Float64Array {
  const size = columns.length;
  const products = new Float64Array(size * size);
  for (let a = 0; a < size; a++) {
    for (let b = 0; b <= a; b++) products[a * size + b] = dot(columns[a], columns[b]);
    products[a * size + a] += penalty;
  }
  return solveSymmetric(
    products,
    Float64Array.from(columns, (column) => dot(column, targets)),
  );
}

export interface StepwiseOptions {
  readonly most: number;
  /** The columns that may enter. Default: all. */
  readonly among?: readonly number[];
  /** A column that correlates more than this with a chosen one is pruned. */
  readonly collinearity: number;
  /** The partial F that a column needs to enter. It leaves when its F falls below half of that. */
  readonly entry: number;
}

export interface StepwiseFit extends DenseLinear {
  /** The share of the targets' variance that it explains. */
  readonly explained: number;
  /** Each chosen column's mean. */
  readonly means: number[];
}

/** Keeps the products of nearly dependent columns positive definite. */
const JITTER = 1e-8;

/** Stepwise least squares, after Efroymson (1960): forward selection, then removal of what became needless. */
export function fitStepwise(matrix: DenseColumns, sample: Sample, options: StepwiseOptions): StepwiseFit {
  const { columns, means } = centerColumns(matrix, sample.rows);
  const center = mean(sample.targets);
  const targets = sample.targets.map((target) => target - center);
  const total = dot(targets, targets);
  const solve = (chosen: readonly number[]): { weights: number[]; error: number } => {
    const own = chosen.map((column) => columns[column]);
    const weights = [...solveRidge(own, targets, JITTER)];
    return {
      weights,
      error: weights.reduce((left, weight, at) => left - weight * dot(own[at], targets), total),
    };
  };

  let chosen = selectForward(columns, targets, options);
  for (const column of chosen.slice(0, -1)) {
    const { error } = solve(chosen);
    const rest = chosen.filter((other) => other !== column);
    const freedom = targets.length - chosen.length - 1;
    if ((solve(rest).error - error) * freedom < (options.entry / 2) * error) chosen = rest;
  }
  const { weights, error } = solve(chosen);
  return {
    columns: chosen,
    weights,
    bias: chosen.reduce((bias, column, at) => bias - weights[at] * means[column], center),
    explained: total > 0 ? 1 - error / total : 0,
    means: chosen.map((column) => means[column]),
  };
}

/** Each step extends a Cholesky factor by one column, so it costs one pass over the data. */
function selectForward(
  columns: readonly Float64Array[],
  targets: Float64Array,
  options: StepwiseOptions,
): number[] {
  const squares = columns.map((column) => dot(column, column));
  // Of each column: what the chosen ones leave of its squared length, and of its product with the targets.
  const lengths = squares.map((square, column) => (options.among?.includes(column) === false ? 0 : square));
  const products = columns.map((column) => dot(column, targets));
  const factor: number[][] = [];
  const chosen: number[] = [];
  let error = dot(targets, targets);
  while (chosen.length < options.most) {
    const gains = lengths.map((length, column) =>
      length > 1e-3 * squares[column] + 1e-9 ? products[column] ** 2 / length : 0,
    );
    const gain = Math.max(0, ...gains);
    const freedom = targets.length - chosen.length - 2;
    if (gain < 1e-9 || gain * freedom <= options.entry * Math.max(0, error - gain)) break;
    const best = gains.indexOf(gain);
    const root = Math.sqrt(lengths[best]);
    const explained = products[best] / root;
    const line = columns.map((column, at) => {
      if (lengths[at] === 0) return 0;
      const raw = dot(column, columns[best]);
      const shared = factor.reduce((left, earlier) => left - earlier[at] * earlier[best], raw) / root;
      const isCollinear = raw ** 2 > options.collinearity ** 2 * squares[at] * squares[best];
      lengths[at] = isCollinear ? 0 : lengths[at] - shared ** 2;
      products[at] -= shared * explained;
      return shared;
    });
    factor.push(line);
    chosen.push(best);
    error -= gain;
  }
  return chosen;
}

/**
 * Fisher's linear discriminant of targets 0 and 1, with stepwise selection. It scores the log-odds of 1.
 * For two groups the discriminant is the least-squares fit times a constant, and Wilks' F is the partial F.
 */
export function fitDiscriminant(matrix: DenseColumns, sample: Sample, options: StepwiseOptions): StepwiseFit {
  const fit = fitStepwise(matrix, sample, options);
  const count = sample.rows.length;
  const share = Math.min(Math.max(mean(sample.targets), 1e-3), 1 - 1e-3);
  // The groups' mean fitted values are `explained` apart, and within them the fitted values vary by
  // share (1 - share) explained (1 - explained). The log-odds rise by the one over the other.
  const slope =
    Math.max(0, count - 2) / Math.max(1, count) / (share * (1 - share) * Math.max(0.05, 1 - fit.explained));
  const midpoint = share + fit.explained * (0.5 - share);
  return {
    ...fit,
    weights: fit.weights.map((weight) => slope * weight),
    bias: slope * (fit.bias - midpoint) + Math.log(share / (1 - share)),
  };
}
