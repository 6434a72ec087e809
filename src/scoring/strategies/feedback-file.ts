import type { Writable } from "node:stream";
import { InputError } from "../../files/input-error.ts";
import { parseRubric } from "../../rubric/parse.ts";
import type { Rubric, RubricInput } from "../../rubric/schema.ts";
import { guessLanguage } from "../../tables/guess-language.ts";
import { type Account, openResponses, type ResponseOptions } from "../../tables/responses.ts";
import { SAMPLE_LENGTH } from "../../tables/survey.ts";
import { surveyItems } from "../../tables/survey-items.ts";
import { formatOf, type Row, type TableFormat, writeTable } from "../../tables/write-table.ts";
import { createCoach, essayRubric } from "./feedback.ts";

export interface FeedbackFileOptions extends Omit<ResponseOptions, "labels"> {
  readonly rubric?: RubricInput;
  /** Without a rubric, the essays' language. Default: guessed. */
  readonly language?: string;
  /** Default: that of the file's extension, and CSV for a stream. */
  readonly format?: TableFormat;
}

export interface FeedbackFileOutcome {
  readonly account: Account;
  /** The rubric's, as given or guessed. */
  readonly language: string;
  /** How many rows answer an item that is not an essay, and how many essays got no message. */
  readonly notEssays: number;
  readonly silent: number;
}

/**
 * Writes feedback on a table, folder or zip of essays to a file or a stream, a row at a time.
 *
 * @example
 * await feedbackFile("essays.zip", "feedback.xlsx", { language: "he" });
 */
export async function feedbackFile(
  source: string,
  target: string | Writable,
  options: FeedbackFileOptions = {},
): Promise<FeedbackFileOutcome> {
  const { format = typeof target === "string" ? formatOf(target) : "csv" } = options;
  const rubric = options.rubric ? parseRubric(options.rubric) : await rubricFromTable(source, options);
  const coach = await createCoach(rubric);
  const table = await openResponses(source, rubric, { ...options, labels: false });
  const counts = { notEssays: 0, silent: 0 };

  async function* rows(): AsyncGenerator<Row> {
    for await (const response of table.responses) {
      const { id, item, feedback } = coach(response);
      if (rubric.items[item].kind !== "essay") counts.notEssays++;
      else if (feedback.length === 0) counts.silent++;
      const points = feedback.map(({ category: _, ...point }) => point);
      yield [id, item, format === "jsonl" ? points : points.map(({ text }) => text).join(" ")];
    }
  }
  try {
    await writeTable(target, ["id", "item", "feedback"], rows(), { format });
  } finally {
    await table.close();
  }
  return { account: table.account(), language: rubric.language, ...counts };
}

/** Reads the table once for its items and its language. */
async function rubricFromTable(path: string, options: FeedbackFileOptions): Promise<Rubric> {
  const { source, items } = await surveyItems(path, options);
  const share = Math.ceil(SAMPLE_LENGTH / items.length);
  const language =
    options.language ?? (await guessLanguage(items.map(({ sample }) => sample.slice(0, share)).join("\n")));
  if (language === undefined) {
    throw new InputError(
      `${source}: the essays do not show their language. Name it with the option --language.`,
    );
  }
  return essayRubric(
    language,
    items.map(({ name }) => name),
  );
}
