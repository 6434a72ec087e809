import { mean, type Sample, type SparseRows } from "./sparse.ts";

export interface Relevance {
  /** In how many of the sample's rows each column occurs. */
  readonly counts: Int32Array;
  /** Each column's correlation with the target; 0 where it occurs once or always. */
  readonly correlations: Float32Array;
}

/** Added to a column's count, so that one with a few lucky rows does not stand out. */
const DOUBT = 2;

/**
 * Measures binary columns, on the sample's rows alone, against what `covariate` leaves of the target
 * (semipartial correlation). A column that only goes with the covariate is not relevant.
 *
 * @param covariate By row of the matrix.
 */
export function measureRelevance(
  matrix: SparseRows,
  sample: Sample,
  covariate: ArrayLike<number>,
): Relevance {
  const { starts, columns, columnCount } = matrix;
  const { rows } = sample;
  const residuals = regressOut(
    sample.targets,
    new Float64Array(rows).map((row) => covariate[row]),
  );
  // One addition keeps both a count and a sum: no sum of residuals reaches half of this unit.
  const unit = 4 * (rows.length + 1);
  const tallies = new Float64Array(columnCount);
  let squares = 0;
  for (let example = 0; example < rows.length; example++) {
    const amount = unit + residuals[example];
    const end = starts[rows[example] + 1];
    squares += residuals[example] ** 2;
    for (let at = starts[rows[example]]; at < end; at++) tallies[columns[at]] += amount;
  }
  const counts = new Int32Array(columnCount);
  const correlations = new Float32Array(columnCount);
  for (let column = 0; column < columnCount; column++) {
    const count = (tallies[column] / unit + 0.5) | 0;
    const spread = (count + DOUBT) * (1 - count / rows.length) * squares;
    counts[column] = count;
    if (count > 1 && spread > 1e-9)
      correlations[column] = (tallies[column] - count * unit) / Math.sqrt(spread);
  }
  return { counts, correlations };
}

/** The residuals of the least-squares line of `targets` on `inputs`. */
function regressOut(targets: Float64Array, inputs: Float64Array): Float64Array {
  const targetMean = mean(targets);
  const inputMean = mean(inputs);
  let products = 0;
  let squares = 0;
  for (let at = 0; at < targets.length; at++) {
    products += (inputs[at] - inputMean) * (targets[at] - targetMean);
    squares += (inputs[at] - inputMean) ** 2;
  }
  const slope = squares > 1e-9 ? products / squares : 0;
  return targets.map((target, at) => target - targetMean - slope * (inputs[at] - inputMean));
}
