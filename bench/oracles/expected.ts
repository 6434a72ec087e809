import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Confusion } from "../../src/evaluation/agreement/result.ts";
import { type CsvRow, readCsv } from "../tasks.ts";

/** Figures under RSMTool's names. Null is an empty cell, and undefined is not compared. */
export type Values = Record<string, number | null | undefined>;

export interface Comparison {
  readonly place: string;
  readonly ours: number | null;
  readonly expected: number | null;
}

/** An experiment's expected tables, and what has been set beside them. A missing row or column is an error. */
export class Expected {
  readonly comparisons: Comparison[] = [];
  readonly #folder: string;
  readonly #tables = new Map<string, CsvRow[]>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The row is found by its name, or by its position. */
  compare(name: string, key: string | number, values: Values): void {
    const rows = this.#rows(name);
    const row = typeof key === "number" ? rows[key] : rows.find((each) => each[""] === key);
    for (const [column, ours] of Object.entries(values)) {
      if (ours === undefined) continue;
      const place = `${name}.csv, row ${key}, column ${column}`;
      if (row?.[column] === undefined) throw new Error(`${this.#folder}: there is no ${place}.`);
      this.comparisons.push({ place, ours, expected: row[column] === "" ? null : Number(row[column]) });
    }
  }

  /** RSMTool leaves out the levels that nobody used. */
  compareConfusion(name: string, { values, counts }: Confusion): void {
    const labels = this.#rows(name).map((row) => row[""]);
    for (const row of labels) {
      const cells = labels.map((column) => {
        const [down, across] = [row, column].map((label) => values.indexOf(Number(label)));
        return [column, counts[down][across]];
      });
      this.compare(name, row, Object.fromEntries(cells));
    }
  }

  compareExcluded(ours: number): void {
    const name = "test_excluded_responses";
    const expected = existsSync(join(this.#folder, `${name}.csv`)) ? this.#rows(name).length : 0;
    this.comparisons.push({ place: `${name}.csv, the number of rows`, ours, expected });
  }

  #rows(name: string): CsvRow[] {
    const rows = this.#tables.get(name) ?? readCsv(join(this.#folder, `${name}.csv`));
    this.#tables.set(name, rows);
    return rows;
  }
}
