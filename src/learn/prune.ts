import type { SparseRows } from "./sparse.ts";

/** A copy of the matrix with only the given rows, and only the columns whose variance is above 0. */
export function prune(matrix: SparseRows, rows: Int32Array, variances: Float32Array): SparseRows {
  const { starts, columns, columnCount } = matrix;
  const keepsRow = new Uint8Array(starts.length);
  for (let at = 0; at < rows.length; at++) keepsRow[rows[at]] = 1;
  const keepsColumn = new Uint8Array(columnCount);
  for (let column = 0; column < columnCount; column++) keepsColumn[column] = Number(variances[column] > 0);
  let most = 0;
  for (let at = 0; at < rows.length; at++) most += starts[rows[at] + 1] - starts[rows[at]];

  const keptStarts = new Int32Array(starts.length);
  const kept = new Int32Array(most);
  let length = 0;
  for (let row = 0; row + 1 < starts.length; row++) {
    const end = keepsRow[row] ? starts[row + 1] : 0;
    for (let at = starts[row]; at < end; at++) {
      // Writing always and advancing sometimes avoids a branch that cannot be predicted.
      const column = columns[at];
      kept[length] = column;
      length += keepsColumn[column];
    }
    keptStarts[row + 1] = length;
  }
  return { columnCount, starts: keptStarts, columns: kept };
}
