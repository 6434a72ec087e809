/** Solves `matrix * x = vector` for a symmetric positive definite matrix, of which it reads the lower half. */
export function solveSymmetric(matrix: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  // Cholesky: matrix = lower * lower', then one substitution down and one up.
  const lower = Float64Array.from(matrix);
  const solution = Float64Array.from(vector);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = lower[row * size + column];
      for (let k = 0; k < column; k++) rest -= lower[row * size + k] * lower[column * size + k];
      lower[row * size + column] = column === row ? Math.sqrt(rest) : rest / lower[column * size + column];
    }
    for (let k = 0; k < row; k++) solution[row] -= lower[row * size + k] * solution[k];
    solution[row] /= lower[row * size + row];
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let k = row + 1; k < size; k++) solution[row] -= lower[k * size + row] * solution[k];
    solution[row] /= lower[row * size + row];
  }
  return solution;
}
