import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Evaluation } from "../src/index.ts";
import { type Cost, inTurn, measure, rubricate, runForJson, yardstick } from "./processes.ts";
import type { Bench } from "./tasks.ts";

export const PEER = "sklearn";

export interface Run extends Cost {
  /** Files that the run left. The peer leaves no model. */
  readonly predictions: string;
  readonly model: string;
}

const runs = new Map<string, Run>();

/** Trains on a task and scores its test rows, with the peer or one of our methods. Each pair runs once. */
export function runTask({ scratch }: Bench, task: string, scorer: string): Run {
  const known = runs.get(`${scorer} ${task}`);
  if (known) return known;
  console.error(`${scorer} on ${task}`);
  const folder = mkdtempSync(join(scratch, "run-"));
  const [predictions, model] = [join(folder, "predictions.csv"), join(folder, "model")];
  const [rubric, train, test] = ["rubric.yaml", "train.csv", "test.csv"].map((name) => join(task, name));
  const commands =
    scorer === PEER
      ? [yardstick("peer.py", PEER, task)]
      : [
          rubricate("train", train, "--rubric", rubric, "--out", model, "--method", scorer),
          rubricate("score", model, test),
        ];
  const run = { ...inTurn(commands.map((command) => measure(command, predictions))), predictions, model };
  runs.set(`${scorer} ${task}`, run);
  return run;
}

type Judged = Record<string, { kappa: number | null; exact: number; adjacent: number }>;

/** Each category's agreement on the task's test rows, from the independent judge. */
export function judge(task: string, predictions: string): Judged {
  return runForJson<{ categories: Judged }>(yardstick("judge.py", task, predictions)).categories;
}

export function judgeKappas(task: string, predictions: string): number[] {
  return Object.values(judge(task, predictions)).flatMap(({ kappa }) => kappa ?? []);
}

/** The command that evaluates on a task's training rows. */
export function evaluationOf(task: string, ...options: string[]): string[] {
  return rubricate(
    "evaluate",
    join(task, "train.csv"),
    "--rubric",
    join(task, "rubric.yaml"),
    "--json",
    ...options,
  );
}

export function evaluateTask(task: string, ...options: string[]): Evaluation {
  console.error(`evaluate ${options.join(" ")} on ${task}`);
  return runForJson(evaluationOf(task, ...options));
}
