import type { Response } from "../../rubric/response.ts";
import type { Rubric } from "../../rubric/schema.ts";
import type { Split } from "../evaluation.ts";
import type { Settings } from "../options.ts";
import type { Partition } from "../splitters.ts";
import type { Study } from "../study.ts";

/** One model to train and judge. */
export interface Trial extends Partition {
  readonly repeat: number;
  /** In place of the study's rubric and of a response's own labels. */
  readonly rubric?: Rubric;
  readonly labelsOf?: (response: Response) => Response["labels"];
  /** On a learning curve, the size that the training set stands for. Its rows are then judged too. */
  readonly size?: number;
}

export interface Plan {
  readonly split: Split;
  /** Their held-out verdicts are the evaluation's. */
  readonly trials: readonly Trial[];
  /** The points of a learning curve, which can be among `trials` too. */
  readonly curve?: readonly Trial[];
  /** What is modelled, as the start of a sentence. */
  readonly models: string;
}

export type Protocol = (study: Study, settings: Settings) => Plan;

export function eachRepeat<Result>(repeats: number, make: (repeat: number) => readonly Result[]): Result[] {
  return Array.from({ length: repeats }, (_, repeat) => make(repeat)).flat();
}

/** Rows by item, in the order in which the items first come. */
export function rowsByItem({ responses }: Study, rows: readonly number[]): Map<string, number[]> {
  const byItem = new Map<string, number[]>();
  for (const row of rows) {
    const own = byItem.get(responses[row].item) ?? [];
    byItem.set(responses[row].item, own);
    own.push(row);
  }
  return byItem;
}
