const MAX_QUOTED = 60;

/** A name in quotes, on one line, without control characters, and cut short if it is long. */
export function quote(name: string): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return `"${line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED)}…` : line}"`;
}

/** Names in quotes, such as `"a", "b" and 3 more`. */
export function listNames(names: readonly string[], most = 30): string {
  const shown = names.slice(0, most).map(quote).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** A number with its noun, such as "1 row" or "1,200 rows". */
export function count(amount: number, noun: string): string {
  // toLocaleString would spend a twentieth of a small job on loading locale data.
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Where a cell is, such as `graded.xlsx, row 14, column "oxygen"`. */
export function place(source: string, row: number, column?: string): string {
  return `${source}, row ${row}${column === undefined ? "" : `, column ${quote(column)}`}`;
}

/** A cell for a message. Anything more than a word may be an answer in the wrong column, and is not shown. */
export function showCell(cell: string): string {
  const value = cell.trim();
  return value.length <= 24 && !/\s/.test(value)
    ? quote(value)
    : `a text of ${count(value.length, "character")}`;
}
