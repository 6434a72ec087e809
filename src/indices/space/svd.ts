import type { Random } from "../../learn/random.ts";

export interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

const OVERSAMPLING = 8;
const ITERATIONS = 3;
const JACOBI_SWEEPS = 12;
/** A direction with less than this share of its length left is only rounding error. */
const NEGLIGIBLE = 1e-9;

/**
 * The leading right singular vectors of a sparse matrix A, strongest first, by randomised subspace iteration
 * (Halko, Martinsson and Tropp 2011). There are fewer than `rank` if A has fewer.
 *
 * @example
 * singularVectors([{ columns: Int32Array.of(1), values: Float64Array.of(2) }], 2, 1, random); // [[0, ±1]]
 */
export function singularVectors(
  rows: readonly SparseRow[],
  width: number,
  rank: number,
  random: Random,
): Float64Array[] {
  let basis: Float64Array[] = Array.from({ length: Math.min(width, rank + OVERSAMPLING) }, () =>
    new Float64Array(width).map(() => random() - 0.5),
  );
  for (let step = 0; step < ITERATIONS; step++) basis = orthonormalise(basis.map((q) => timesGram(rows, q)));
  // The eigenvectors of QᵀAᵀAQ turn the basis Q into singular vectors.
  const images = basis.map((q) => timesGram(rows, q));
  const small = basis.map((q) => Float64Array.from(images, (image) => dot(q, image)));
  return eigenvectors(small)
    .slice(0, rank)
    .map((weights) => {
      const vector = new Float64Array(width);
      for (const [at, q] of basis.entries()) add(vector, q, weights[at]);
      return vector;
    });
}

// These two see only Float64Array, which keeps their loops several times faster than shared ones.
function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function add(target: Float64Array, source: Float64Array, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

/** AᵀAq */
function timesGram(rows: readonly SparseRow[], q: Float64Array): Float64Array {
  const result = new Float64Array(q.length);
  for (const { columns, values } of rows) {
    let product = 0;
    for (let at = 0; at < columns.length; at++) product += values[at] * q[columns[at]];
    for (let at = 0; at < columns.length; at++) result[columns[at]] += values[at] * product;
  }
  return result;
}

/** Modified Gram-Schmidt. It drops vectors that depend on earlier ones. */
function orthonormalise(vectors: readonly Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const vector of vectors) {
    const before = Math.sqrt(dot(vector, vector));
    for (const q of basis) add(vector, q, -dot(vector, q));
    const length = Math.sqrt(dot(vector, vector));
    if (length > NEGLIGIBLE * before) basis.push(vector.map((value) => value / length));
  }
  return basis;
}

/** Cyclic Jacobi rotations of a symmetric matrix, which is overwritten. Largest eigenvalue first. */
function eigenvectors(matrix: Float64Array[]): Float64Array[] {
  const vectors = matrix.map((row, i) => row.map((_, j) => Number(i === j)));
  for (let sweep = 0; sweep < JACOBI_SWEEPS; sweep++) {
    for (let p = 0; p < matrix.length; p++) {
      for (let q = p + 1; q < matrix.length; q++) {
        if (Math.abs(matrix[p][q]) <= NEGLIGIBLE * Math.abs(matrix[p][p] + matrix[q][q])) continue;
        const angle = Math.atan2(2 * matrix[p][q], matrix[p][p] - matrix[q][q]) / 2;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        rotate(matrix[p], matrix[q], cos, sin);
        rotate(vectors[p], vectors[q], cos, sin);
        for (const row of matrix) {
          const first = row[p];
          row[p] = cos * first + sin * row[q];
          row[q] = cos * row[q] - sin * first;
        }
      }
    }
  }
  return [...matrix.keys()].sort((a, b) => matrix[b][b] - matrix[a][a]).map((at) => vectors[at]);
}

function rotate(a: Float64Array, b: Float64Array, cos: number, sin: number): void {
  for (let at = 0; at < a.length; at++) {
    const first = a[at];
    a[at] = cos * first + sin * b[at];
    b[at] = cos * b[at] - sin * first;
  }
}
