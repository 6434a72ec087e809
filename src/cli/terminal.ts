/** Names come from users' files, and must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

let isProgressShown = false;

/** Writes a message to standard error, which leaves standard output to results. It also clears the progress. */
export function say(...lines: string[]): void {
  const text = printable(lines.map((line) => `${line}\n`).join(""));
  process.stderr.write(isProgressShown ? `\r\x1b[K${text}` : text);
  isProgressShown = false;
}

/** Shows how a long job is going: in place on a terminal, and as a line every few seconds in a log. */
export function createProgress(): (status: string) => void {
  const { isTTY } = process.stderr;
  let due = performance.now() + (isTTY ? 0 : 5000);
  return (status: string): void => {
    if (performance.now() < due) return;
    due = performance.now() + (isTTY ? 100 : 5000);
    process.stderr.write(isTTY ? `\r\x1b[K${status}` : `${status}\n`);
    isProgressShown = Boolean(isTTY);
  };
}

/** Lines with the cells in columns. The first row is the header. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  // The mark after a right-to-left name keeps a terminal from pulling the next numbers into its direction.
  const isolate = (cell: string): string => (/[\u0590-\u08ff]/.test(cell) ? "\u200e" : "");
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell + isolate(cell) + " ".repeat(widths[column] - cell.length))
      .join("  ")
      .trimEnd(),
  );
}
