import { join } from "node:path";
import { type Flag, loadModel, readResponses, score } from "../src/index.ts";
import { mean } from "../src/learn/sparse.ts";
import { ANSWER_FAMILIES } from "./agreement.ts";
import { MAKERS } from "./gamed/makers.ts";
import { makeGamedAnswers } from "./gamed.ts";
import { percent, table } from "./markdown.ts";
import { runTask } from "./runs.ts";
import { type Bench, tasksOf } from "./tasks.ts";

const isGamed = ({ flags }: { flags: readonly Flag[] }): number =>
  Number(flags.some((flag) => flag !== "blank"));

/** The share of made-up gamed answers, and of real test answers, that get any flag for gaming. */
export async function measureFlags(bench: Bench): Promise<string> {
  const kinds = Object.keys(MAKERS);
  const rows = [["Family", ...kinds.map((kind) => `\`${kind}\``), "Real answers", "In the worst task"]];
  for (const family of ANSWER_FAMILIES) {
    const caught = new Map<string, number[]>(kinds.map((kind) => [kind, []]));
    const alarms: number[] = [];
    for (const name of tasksOf(bench, family)) {
      const task = join(bench.data, name);
      const model = await loadModel(runTask(bench, task, "fast").model);
      const { responses } = await readResponses(join(task, "test.csv"), model.rubric);
      const gamed = makeGamedAnswers(model.rubric, responses, 1).map((answer) => ({
        ...answer,
        id: answer.kind,
      }));
      for (const result of await score(model, gamed, { evidence: false }))
        caught.get(result.id)?.push(isGamed(result));
      alarms.push(mean((await score(model, responses, { evidence: false })).map(isGamed)));
    }
    rows.push([
      `\`${family}\``,
      ...[...caught.values()].map((hits) => (hits.length > 0 ? percent(mean(hits)) : "")),
      percent(mean(alarms), 1),
      percent(Math.max(...alarms), 1),
    ]);
  }
  return table(rows);
}
