import type { Writable } from "node:stream";
import { parseRubric } from "../rubric/parse.ts";
import { type Account, openResponses, type ResponseOptions } from "../tables/responses.ts";
import { formatOf, type Row, type TableFormat, writeTable } from "../tables/write-table.ts";
import type { Model } from "./model.ts";
import { layOutResults } from "./result-table.ts";
import { createScorer, type ScoreOptions } from "./score.ts";

export interface ScoreFileOptions extends Omit<ResponseOptions, "labels">, Pick<ScoreOptions, "rubric"> {
  /** Default: that of the file's extension, and CSV for a stream. */
  readonly format?: TableFormat;
  /** Adds a column with the answer. Default: only in xlsx, which is for people to read. */
  readonly text?: boolean;
  /** Adds a column of evidence for each category. Default: false. */
  readonly evidence?: boolean;
  /** Takes the number of responses scored so far, now and then. */
  readonly onProgress?: (scored: number) => void;
}

export interface ScoreFileOutcome {
  readonly account: Account;
  /** How many responses were blank, were flagged as gamed, or else had a category to review. */
  readonly blank: number;
  readonly gamed: number;
  readonly toReview: number;
}

const PROGRESS_STEP = 1000;

/**
 * Scores a table into a file or a stream, a row at a time. A file is written whole or not at all.
 *
 * @example
 * const { toReview } = await scoreFile(model, "answers.csv", "scores.xlsx");
 */
export async function scoreFile(
  model: Model,
  source: string,
  target: string | Writable,
  options: ScoreFileOptions = {},
): Promise<ScoreFileOutcome> {
  const { format = typeof target === "string" ? formatOf(target) : "csv", evidence = false } = options;
  const rubric = options.rubric ? parseRubric(options.rubric) : model.rubric;
  const scorer = await createScorer(model, { rubric: options.rubric, evidence });
  const table = await openResponses(source, rubric, { ...options, labels: false });
  const text = options.text ?? format === "xlsx";
  const { columns, rowOf } = layOutResults(rubric, { ...table, format, text, evidence });
  const counts = { blank: 0, gamed: 0, toReview: 0 };

  async function* rows(): AsyncGenerator<Row> {
    let scored = 0;
    for await (const response of table.responses) {
      const result = scorer(response);
      if (result.flags.includes("blank")) counts.blank++;
      else if (result.flags.length > 0) counts.gamed++;
      else if (result.review.length > 0) counts.toReview++;
      if (++scored % PROGRESS_STEP === 0) options.onProgress?.(scored);
      yield rowOf(response, result);
    }
  }
  try {
    await writeTable(target, columns, rows(), { format });
  } finally {
    await table.close();
  }
  return { account: table.account(), ...counts };
}
