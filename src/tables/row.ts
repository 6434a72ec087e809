/** Arrays and objects stay JSON in JSON Lines. In a sheet, strings are joined with "; " and the rest is JSON. */
export type Cell = string | number | boolean | null | undefined | object;

/** A cell for each column, in the columns' order. */
export type Row = readonly Cell[];

export type Rows = AsyncIterable<Row> | Iterable<Row>;

/** A cell as a sheet can hold it. Nothing, and a number that is not finite, become "". */
export function flatten(cell: Cell): string | number | boolean {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "number") return Number.isFinite(cell) ? cell : "";
  if (typeof cell !== "object") return cell;
  return Array.isArray(cell) && cell.every((each) => typeof each === "string")
    ? cell.join("; ")
    : JSON.stringify(cell);
}

const PIECE_LENGTH = 32_768;

/** Turns rows into text in pieces of many rows, since a write for each row is slow. */
export async function* inPieces(
  start: string,
  rows: Rows,
  encode: (row: Row) => string,
): AsyncGenerator<string> {
  let piece = start;
  for await (const row of rows) {
    piece += encode(row);
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  if (piece !== "") yield piece;
}
