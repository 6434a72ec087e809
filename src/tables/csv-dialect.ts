import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { type Expects, type FoundHeader, findHeader, HEADER_SEARCH_ROWS } from "./find-header.ts";
import { isFilled } from "./names.ts";

/** Excel's way of naming the separator. It hides this line, so the line has no row number. */
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)/i;

export interface Dialect {
  /** For the parser. */
  readonly options: Options & { delimiter: string };
  /** How many characters come before the first row. */
  readonly offset: number;
  readonly header: FoundHeader;
  readonly headerCells: readonly string[];
}

/**
 * Chooses the separator under which the start of a file looks most like a table. Undefined if it has no rows.
 *
 * @example
 * findDialect("id;score\n1;2,5\n", () => false)?.options.delimiter; // ";"
 */
export function findDialect(start: string, expects: Expects): Dialect | undefined {
  const declared = SEPARATOR_LINE.exec(start);
  const offset = declared?.[0].length ?? 0;
  const text = start.slice(offset);
  let best: Dialect | undefined;
  let bestScore = -1;
  for (const delimiter of declared ? [declared[1]] : [",", ";", "\t", "|"]) {
    const options = {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_quotes: true,
      relax_column_count: true,
    };
    // The start may end inside a quoted cell. Real faults are reported when the rows are read.
    const rows = parse(text, { ...options, to: HEADER_SEARCH_ROWS, skip_records_with_error: true });
    const header = findHeader(rows, expects);
    if (!header) continue;
    const headerCells = rows[header.index];
    // Under a separator that the file lacks, a header with an unclosed quote would pass as one column.
    if (headerCells.length === 1 && /[,;\t]"/.test(headerCells[0])) continue;
    const score = 4 * header.known + regularity(rows, header);
    if (score <= bestScore) continue;
    // In `id, text, score`, typed by hand, the spaces belong to the separator.
    const ltrim = headerCells.length > 1 && headerCells.slice(1).every((cell) => cell.startsWith(" "));
    best = { options: { ...options, ltrim }, offset, header, headerCells };
    bestScore = score;
  }
  return best;
}

/** From 0 to under 4: higher when the rows are as wide as the header, and a little higher for more columns. */
function regularity(rows: readonly string[][], header: FoundHeader): number {
  const width = rows[header.index].length;
  const filled = rows.filter((cells) => cells.some(isFilled));
  const share = filled.filter((cells) => cells.length === width).length / filled.length;
  // Any separator that the file lacks gives one perfectly regular column.
  const split = width > 1 && (header.known > 0 || header.titleRows === 0 || share > 0.5);
  return share + (split ? 2 - 1 / width : 0);
}
