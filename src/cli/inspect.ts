import { writeToStream } from "../files/write-stream.ts";
import { formatRubric } from "../rubric/rubric-file.ts";
import { loadModel } from "../scoring/model-file.ts";
import { summarize } from "../scoring/summary.ts";
import { describeModel } from "./describe-training.ts";
import { printable } from "./terminal.ts";

export async function runInspect(path: string, flags: { json?: boolean; rubric?: boolean }): Promise<void> {
  const model = await loadModel(path);
  const { method, seed } = model;
  let output = printable([`Method: ${method}. Seed: ${seed}.`, "", ...describeModel(model), ""].join("\n"));
  if (flags.json) output = `${JSON.stringify({ method, seed, categories: summarize(model) }, null, 2)}\n`;
  if (flags.rubric) output = formatRubric(model.rubric);
  await writeToStream(process.stdout, [output]);
}
