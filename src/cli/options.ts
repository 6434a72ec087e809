import { type Command, InvalidArgumentError } from "commander";
import type { ResponseOptions } from "../tables/responses.ts";

/** How to read a table of responses, as the command line gives it. */
export interface TableFlags {
  readonly idColumn?: string;
  readonly itemColumn?: string;
  readonly textColumn?: string;
  readonly studentColumn?: string;
  readonly item?: string;
  readonly sheet?: string;
  readonly encoding?: string;
}

export function addTableOptions(command: Command): Command {
  return command
    .optionsGroup("Reading the table:")
    .option("--text-column <name>", "the column of answers")
    .option("--item-column <name>", "the column that says which item is answered")
    .option("--id-column <name>", "the column of ids")
    .option("--student-column <name>", "the column that says who answered")
    .option("--item <name>", "every row answers this item")
    .option("--sheet <name>", "a workbook's sheet, by name or by number from 1")
    .option("--encoding <name>", "such as windows-1251 (default: detected)");
}

export function toResponseOptions(flags: TableFlags): ResponseOptions {
  const { idColumn: id, itemColumn, textColumn: text, studentColumn: student, item, sheet, encoding } = flags;
  return { columns: { id, item: itemColumn, text, student }, item, sheet, encoding };
}

export function wholeNumber(least: number): (value: string) => number {
  return (value: string): number => {
    if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to 999999999.`);
  };
}
