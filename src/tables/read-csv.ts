import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { describeSize } from "../files/file-error.ts";
import { InputError } from "../files/input-error.ts";
import { type Dialect, findDialect } from "./csv-dialect.ts";
import type { Expects } from "./find-header.ts";
import { unguardFormula } from "./formula-guard.ts";
import type { Grid, TableRow } from "./grid.ts";
import { TABLE_LIMITS } from "./limits.ts";
import { place } from "./wording.ts";

const UNCLOSED = 'a cell starts with a quotation mark (") that is not closed. Close it or remove it.';

/** Reads CSV or TSV. `start` is the beginning of `text`, long enough to hold the header and some rows. */
export function readCsv(text: AsyncIterable<string>, start: string, source: string, expects: Expects): Grid {
  const dialect = findDialect(start, expects);
  if (!dialect) {
    const unclosed = /^\s*"[^"]|[,;\t]"[^"]*$/.test(start);
    throw new InputError(
      unclosed ? `${source}: in the header, ${UNCLOSED}` : `${source}: the file is empty.`,
    );
  }
  return {
    format: dialect.options.delimiter === "\t" ? "tsv" : "csv",
    header: { number: dialect.header.index + 1, cells: dialect.headerCells.map(unguardFormula) },
    titleRows: dialect.header.titleRows,
    rows: parseRows(text, dialect, source),
  };
}

async function* parseRows(
  text: AsyncIterable<string>,
  dialect: Dialect,
  source: string,
): AsyncGenerator<TableRow> {
  const parser = parse({ ...dialect.options, raw: true, max_record_size: TABLE_LIMITS.rowBytes });
  // A failure of the source destroys the parser, so the loop below reports it.
  pipeline(skip(text, dialect.offset), parser).catch(() => {});
  let number = 0;
  try {
    for await (const { record, raw } of parser as AsyncIterable<{ record: string[]; raw: string }>) {
      number++;
      if (record.some((cell) => swallowsRows(cell, raw))) {
        throw new InputError(`${place(source, number)}: ${UNCLOSED}`);
      }
      yield { number, cells: record.map(unguardFormula) };
    }
  } catch (error) {
    throw error instanceof CsvError ? explain(error, source) : error;
  }
}

async function* skip(text: AsyncIterable<string>, length: number): AsyncGenerator<string> {
  let left = length;
  for await (const piece of text) {
    if (piece.length > left) yield piece.slice(left);
    left = Math.max(0, left - piece.length);
  }
}

/**
 * The parser forgives stray quotation marks, so an unclosed one runs on to the next mark in the file and takes
 * the rows between with it. Such a cell keeps its opening mark, which a well-quoted cell writes as three.
 */
function swallowsRows(cell: string, raw: string): boolean {
  return cell[0] === '"' && /[\r\n]/.test(cell) && !raw.includes('"""');
}

/** The parser's own messages quote the cell, which may be an answer. */
function explain(error: CsvError, source: string): InputError {
  const where = place(source, Number(error.records) + 1);
  if (error.code === "CSV_QUOTE_NOT_CLOSED") return new InputError(`${where}: ${UNCLOSED}`);
  if (error.code === "CSV_MAX_RECORD_SIZE") {
    const limit = describeSize(TABLE_LIMITS.rowBytes);
    return new InputError(`${where}: longer than the limit of ${limit}. Is a quotation mark (") not closed?`);
  }
  return new InputError(`${where}: this is not valid CSV. Check its quotation marks (").`);
}
