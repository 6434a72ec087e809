import type { Evaluation, Tables } from "../evaluation/evaluation.ts";
import type { Cell, Row } from "../tables/row.ts";

export type TableName = keyof Tables;

/** The columns that say what a row is about come first, in this order. */
const KEYS = ["method", "against", "id", "item", "category", "by", "group", "figure", "quality"];

/**
 * One of an evaluation's tables as a sheet, with the rows of every method. An empty table has no columns.
 *
 * @example
 * const { columns, rows } = tableRows(evaluation, "items");
 * await writeTable("items.csv", columns, rows);
 */
export function tableRows(evaluation: Evaluation, name: TableName): { columns: string[]; rows: Row[] } {
  const records = evaluation.tables[name].map((row: object) => new Map<string, Cell>(Object.entries(row)));
  const fields = new Set(records.flatMap((record) => [...record.keys()]));
  const columns = [...new Set([...KEYS.filter((key) => fields.has(key)), ...fields])];
  return { columns, rows: records.map((record) => columns.map((column) => record.get(column))) };
}
