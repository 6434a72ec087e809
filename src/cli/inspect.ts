import { writeToStream } from "../files/write-stream.ts";
import { formatRubric } from "../rubric/rubric-file.ts";
import { loadModel } from "../scoring/model-file.ts";
import { summarize } from "../scoring/summary.ts";
import { listPiles, type Pile } from "../scoring/tree.ts";
import { describeModel } from "./describe-training.ts";
import { printable } from "./terminal.ts";

export async function runInspect(path: string, flags: { json?: boolean; rubric?: boolean }): Promise<void> {
  const model = await loadModel(path);
  const { method, seed } = model;
  const piles = await listPiles(model);
  const lines = [
    `Method: ${method}. Seed: ${seed}.`,
    "",
    ...describeModel(model),
    ...describePiles(piles),
    "",
  ];
  let output = printable(lines.join("\n"));
  if (flags.json)
    output = `${JSON.stringify({ method, seed, categories: summarize(model), piles }, null, 2)}\n`;
  if (flags.rubric) output = formatRubric(model.rubric);
  await writeToStream(process.stdout, [output]);
}

/** A tree as an outline: each pile, and the indices that part it. */
function describePiles(piles: readonly Pile[]): string[] {
  const depths: number[] = [];
  return piles.map(({ category, node, parent, branch, lowest, highest, indices }) => {
    depths[node] = parent === null ? 0 : depths[parent] + 1;
    const rule = indices.map(({ index, weight = 0, threshold }) =>
      threshold === undefined ? `${weight < 0 ? "-" : "+"}${index}` : `${index} < ${threshold}`,
    );
    if (branch === null) return `\n${category}: shorter if ${rule.join(" or ")}`;
    const range = lowest === highest ? lowest : `${lowest} to ${highest}`;
    return `${"  ".repeat(depths[node])}${branch} (${range}) ${rule.join(" ")}`.trimEnd();
  });
}
