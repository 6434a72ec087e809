import { mean, type Sample, type SparseRows } from "./sparse.ts";

export interface Relevance {
  /** In how many of the sample's rows each column occurs. */
  readonly counts: Int32Array;
  /** The size of each column's Pearson correlation with the target; 0 where it occurs once or always. */
  readonly strengths: Float32Array;
}

/** Measures binary columns against the target, on the sample's rows alone. */
export function measureRelevance(matrix: SparseRows, sample: Sample): Relevance {
  const { starts, columns, columnCount } = matrix;
  const { rows, targets } = sample;
  const counts = new Int32Array(columnCount);
  const sums = new Float32Array(columnCount);
  const center = mean(targets);
  let squares = 0;
  for (let example = 0; example < rows.length; example++) {
    const target = targets[example];
    const start = starts[rows[example]];
    const end = starts[rows[example] + 1];
    squares += (target - center) ** 2;
    for (let at = start; at < end; at++) counts[columns[at]]++;
    if (target !== 0) for (let at = start; at < end; at++) sums[columns[at]] += target;
  }
  const strengths = new Float32Array(columnCount);
  for (let column = 0; column < columnCount; column++) {
    const count = counts[column];
    const spread = count * (1 - count / rows.length) * squares;
    if (count > 1 && spread > 1e-9) {
      strengths[column] = Math.abs(sums[column] - count * center) / Math.sqrt(spread);
    }
  }
  return { counts, strengths };
}
