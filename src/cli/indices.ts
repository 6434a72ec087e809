import { checkOutput } from "../files/check-output.ts";
import { indices } from "../indices/indices.ts";
import { readLiwc } from "../indices/liwc.ts";
import { unlabelledRubric } from "../indices/unlabelled-rubric.ts";
import { readRubric } from "../rubric/rubric-file.ts";
import { describeAccount, readResponses } from "../tables/responses.ts";
import { count } from "../tables/wording.ts";
import { formatOf, type Row, writeTable } from "../tables/write-table.ts";
import { type TableFlags, toResponseOptions } from "./options.ts";
import { createProgress, say } from "./terminal.ts";

interface IndicesFlags extends TableFlags {
  readonly rubric?: string;
  readonly language?: string;
  readonly liwc?: string;
  readonly seed: number;
  readonly out?: string;
}

const DECIMALS = 6;

export async function runIndices(data: string, flags: IndicesFlags): Promise<void> {
  const { out, liwc, language, seed } = flags;
  if (out !== undefined) await checkOutput(out, [data, flags.rubric, liwc]);
  const format = out === undefined ? "csv" : formatOf(out);
  const dictionary = liwc === undefined ? undefined : await readLiwc(liwc);
  const reading = { ...toResponseOptions(flags), labels: false };
  const rubric =
    flags.rubric === undefined
      ? await unlabelledRubric(data, { ...reading, language })
      : await readRubric(flags.rubric);
  const { responses, account } = await readResponses(data, rubric, reading);
  say(...describeAccount(account));
  if (flags.rubric === undefined && language === undefined) {
    say(`The language seems to be ${rubric.language}. If it is not, name it with --language.`);
  }
  if (dictionary?.conditionalLines.length) {
    const lines = dictionary.conditionalLines;
    say(
      `${liwc}: conditions on neighbouring words are not applied (${count(lines.length, "line")}, from line ${lines[0]}).`,
    );
  }

  const progress = createProgress();
  const onProgress = (measured: number): void => progress(`Measured ${count(measured, "response")}`);
  const { names, rows } = await indices(responses, rubric, { dictionary, seed, onProgress });
  say(`Measured ${names.length} indices of ${count(rows.length, "response")}.`);
  function* cells(): Generator<Row> {
    for (const { id, item, values } of rows) yield [id, item, ...names.map((name) => rounded(values[name]))];
  }
  await writeTable(out ?? process.stdout, ["id", "item", ...names], cells(), { format });
  if (out !== undefined) say(`Wrote the indices to ${out}.`);
}

const rounded = (value: number | null): number | null =>
  value === null ? null : Math.round(value * 10 ** DECIMALS) / 10 ** DECIMALS;
