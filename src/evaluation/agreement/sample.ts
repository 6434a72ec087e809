import { InputError } from "../../files/input-error.ts";
import type { Scale } from "../../rubric/scale.ts";
import type { Exclusion } from "./result.ts";
import { trimToScale } from "./scale.ts";

export type Side = "human" | "system" | "second";

/** A score that was not given is NaN. */
export interface ScoredRow extends Readonly<Record<Side, number>> {
  readonly number: number;
  /** A name for each column of groups. */
  readonly groups: readonly string[];
}

/** Rows of scores, from arrays or from a file. */
export interface ScoreTable {
  /** What to call the table in messages. */
  readonly source: string;
  readonly rows: readonly ScoredRow[];
  readonly hasSecond: boolean;
  readonly groupColumns: readonly string[];
  /** Where a score is, for messages. */
  place(row: number, side: Side): string;
}

/** Parts the rows that have both scores from the rest. A person's score off the scale is an error. */
export function selectRows(table: ScoreTable, scale: Scale): { kept: ScoredRow[]; excluded: Exclusion[] } {
  const kept: ScoredRow[] = [];
  const noHuman: number[] = [];
  const noSystem: number[] = [];
  const neither: number[] = [];
  for (const row of table.rows) {
    for (const side of ["human", "second"] as const) {
      if (Number.isNaN(row[side]) || trimToScale(row[side], scale) === row[side]) continue;
      throw new InputError(
        `${table.place(row.number, side)}: ${row[side]} is not on the scale (${scale.min} to ${scale.max}). ` +
          "Correct it, leave it empty if it means not scored, or give a wider scale.",
      );
    }
    if (Number.isNaN(row.human)) (Number.isNaN(row.system) ? neither : noHuman).push(row.number);
    else if (Number.isNaN(row.system)) noSystem.push(row.number);
    else kept.push(row);
  }
  const excluded = [
    ...exclusion("No human score", noHuman),
    ...exclusion("No system score", noSystem),
    ...exclusion("Neither score", neither),
  ];
  return { kept, excluded };
}

/** An entry for the account of excluded rows, or none if there are no rows. */
export function exclusion(reason: string, rows: readonly number[]): Exclusion[] {
  return rows.length > 0 ? [{ reason, count: rows.length, rows }] : [];
}
