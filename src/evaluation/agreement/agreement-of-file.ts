import { isFilled, trimCell } from "../../tables/names.ts";
import { isSummary } from "../../tables/notes.ts";
import {
  findColumn,
  openTable,
  readNumber,
  type Table,
  type TableAccount,
  type TableOptions,
  type TableRow,
} from "../../tables/read-table.ts";
import { place } from "../../tables/wording.ts";
import type { AgreementOptions } from "./agreement.ts";
import { measureAgreement } from "./measure.ts";
import type { Agreement } from "./result.ts";
import { exclusion, type ScoredRow, type ScoreTable, type Side } from "./sample.ts";
import { checkScale } from "./scale.ts";

/** `human`, `system`, `second` and `groups` are the headers of columns. */
export interface AgreementFileOptions extends AgreementOptions, Omit<TableOptions, "expect"> {
  readonly human: string;
  readonly system: string;
  readonly second?: string;
  readonly groups?: readonly string[];
}

/**
 * Measures how far two columns of a CSV, TSV, xlsx or JSON Lines file agree, and says what was read.
 *
 * @example
 * const { agreement } = await agreementOfFile("scores.xlsx", { human: "h1", system: "engine", min: 1, max: 6 });
 */
export async function agreementOfFile(
  path: string,
  options: AgreementFileOptions,
): Promise<{ agreement: Agreement; account: TableAccount }> {
  const scale = checkScale(options);
  const { human, system, second, groups = [], sheet, encoding } = options;
  const expect = [human, system, second, ...groups].filter((name) => name !== undefined);
  const table = await openTable(path, { sheet, encoding, expect });
  const { scores, summaries } = await readScores(table, options).finally(table.close);
  const measured = measureAgreement(scores, scale, options.seed ?? 0);
  const excluded = [...measured.excluded, ...exclusion("A total or an average below the table", summaries)];
  return { agreement: { ...measured, excluded }, account: table.account() };
}

async function readScores(
  table: Table,
  { human, system, second, groups = [], min, max }: AgreementFileOptions,
): Promise<{ scores: ScoreTable; summaries: number[] }> {
  const columns: Record<Side, number> = {
    human: findColumn(table, human),
    system: findColumn(table, system),
    second: second === undefined ? -1 : findColumn(table, second),
  };
  const groupColumns = [...new Set(groups.map((name) => findColumn(table, name)))];
  const largest = Math.max(Math.abs(min), Math.abs(max));
  const read = (row: TableRow, side: Side): number =>
    (columns[side] < 0 ? undefined : readNumber(table, row, columns[side], largest)) ?? Number.NaN;
  const rows: ScoredRow[] = [];
  const add = (row: TableRow): void => {
    rows.push({
      number: row.number,
      human: read(row, "human"),
      system: read(row, "system"),
      second: read(row, "second"),
      groups: groupColumns.map((column) => trimCell(row.cells[column])),
    });
  };

  // A word such as "total" marks a summary only at the foot of a table. If it repeats or stands higher up,
  // it is a value, such as the name of a trait.
  const foot: TableRow[] = [];
  let isValue = false;
  for await (const row of table.rows) {
    if (!isValue && isSummary(row.cells, [])) {
      isValue = foot.some(({ cells }) => cells.find(isFilled) === row.cells.find(isFilled));
      foot.push(row);
    } else {
      isValue ||= foot.length > 0 && !Number.isNaN(read(row, "human"));
      if (isValue) foot.push(row);
      else add(row);
    }
    if (isValue) foot.splice(0).forEach(add);
  }

  const scores = {
    source: table.source,
    rows,
    hasSecond: second !== undefined,
    groupColumns: groupColumns.map((column) => table.columns[column]),
    place: (row: number, side: Side): string => place(table.source, row, table.columns[columns[side]]),
  };
  return { scores, summaries: foot.map((row) => row.number) };
}
