// Spreadsheets run a CSV cell that starts with = + - or @ as a formula; an apostrophe before it prevents that.
// Text that already has apostrophes there gets one more, so that reading can always take one off.
const RISKY = /^'*[=+\-@\t\r]/;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/** Text as it is written to a CSV or TSV file: `=1+1` becomes `'=1+1`, and `-3` stays. */
export function guardFormula(text: string): string {
  return RISKY.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

/** The inverse of `guardFormula`. */
export function unguardFormula(cell: string): string {
  return cell[0] === "'" && RISKY.test(cell) ? cell.slice(1) : cell;
}
