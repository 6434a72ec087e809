import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type EvaluateOptions, evaluate } from "../evaluation/evaluate.ts";
import type { Evaluation, Tables } from "../evaluation/evaluation.ts";
import { numberIds, withoutStudents } from "../evaluation/withhold.ts";
import { checkOutput } from "../files/check-output.ts";
import { fileError } from "../files/file-error.ts";
import { InputError } from "../files/input-error.ts";
import { writeAtomically } from "../files/write-atomically.ts";
import { writeToStream } from "../files/write-stream.ts";
import { renderReport } from "../report/report.ts";
import { tableRows } from "../report/table-rows.ts";
import { formatOf, writeTable } from "../tables/write-table.ts";
import { describeEvaluation } from "./describe-evaluation.ts";
import { findRubric, type GradedFlags, readGraded } from "./graded.ts";
import { createProgress, printable, say } from "./terminal.ts";

interface EvaluateFlags extends GradedFlags, Omit<EvaluateOptions, "test" | "groups" | "seed" | "verdicts"> {
  readonly test?: string;
  readonly group?: string[];
  readonly out?: string;
  readonly tables?: string;
  readonly verdicts?: string;
  readonly json?: boolean;
  /** Unset, the report has student text and the JSON and CSV do not. */
  readonly text?: boolean;
}

export async function runEvaluate(data: string, flags: EvaluateFlags): Promise<void> {
  const { out, tables, text } = flags;
  const inputs = [data, flags.rubric, flags.test];
  if (out !== undefined) {
    if (!/\.html?$|^\/dev\//i.test(out)) {
      throw new InputError(
        `${out}: the report is HTML, so end its name in .html. For data, use --json or --tables.`,
      );
    }
    await checkOutput(out, inputs);
  }
  if (flags.verdicts !== undefined) await checkOutput(flags.verdicts, inputs);
  const format = flags.verdicts === undefined ? undefined : formatOf(flags.verdicts);
  const rubric = await findRubric(data, flags);
  const graded = await readGraded(data, rubric, flags);
  const test = flags.test === undefined ? undefined : await readGraded(flags.test, rubric, flags);
  if (tables !== undefined) await makeFolder(tables);

  const progress = createProgress();
  const { verdicts, ...evaluation } = await evaluate(graded.responses, rubric, {
    ...flags,
    test: test?.responses,
    groups: flags.group,
    verdicts: flags.verdicts !== undefined,
    curve: flags.curve ?? (out !== undefined && flags.protocol === "instrument"),
    accounts: test ? [graded.account, test.account] : [graded.account],
    onProgress: (done: number): void => progress(`Evaluating: ${Math.floor(100 * done)}%`),
  });

  const forPrograms = text ? evaluation : withoutStudents(evaluation, { keepIds: text === undefined });
  const summary = describeEvaluation(evaluation);
  say(...(flags.json ? summary : []));
  if (out !== undefined)
    await writeAtomically(out, await renderReport(text === false ? forPrograms : evaluation));
  if (tables !== undefined) await writeTables(forPrograms, tables, inputs);
  if (flags.verdicts !== undefined && verdicts) {
    const rows = text === false ? numberIds(verdicts) : verdicts;
    await writeTable(flags.verdicts, Object.keys(rows[0] ?? {}), rows.map(Object.values), { format });
  }
  await writeToStream(process.stdout, [
    flags.json ? JSON.stringify(forPrograms, null, 2) : printable(summary.join("\n")),
    "\n",
  ]);
  if (tables !== undefined) say(`Wrote the tables to ${tables}.`);
  if (out !== undefined) {
    say(
      `Wrote the report to ${out}.${text === false ? "" : " It quotes some answers; --no-text makes one for sharing."}`,
    );
  }
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST"
      ? new InputError(`${path}: this is a file, and the tables need a folder.`)
      : fileError(error, path, "write");
  });
}

/** Empty tables are written too, so that none of an earlier run is left among them. */
async function writeTables(
  evaluation: Evaluation,
  folder: string,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const names = Object.keys(evaluation.tables) as (keyof Tables)[];
  for (const name of names) await checkOutput(join(folder, `${name}.csv`), inputs);
  for (const name of names) {
    const { columns, rows } = tableRows(evaluation, name);
    await writeTable(join(folder, `${name}.csv`), columns, rows);
  }
}
