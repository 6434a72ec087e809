import { join } from "node:path";
import { mean } from "../src/learn/sparse.ts";
import { percent, table } from "./markdown.ts";
import { inTurn } from "./processes.ts";
import { judgeKappas, PEER, type Run, runTask } from "./runs.ts";
import { type Bench, deriveTask, readCsv, tasksOf } from "./tasks.ts";

export const ANSWER_FAMILIES = [
  "units-en",
  "units-he",
  "asap-sas",
  "cornell",
  "alice-chemistry",
  "hebrew-sentiment",
  "scientsbank-new-answers",
  "scientsbank-new-questions",
];
const FEW_ROWS = 200;
const SCORERS = ["fast", PEER, "svm", "logistic"];

interface Outcome extends Run {
  readonly kappas: number[];
}

/** Agreement, time and memory: by family, then by task. */
export async function measureAgreement(bench: Bench): Promise<string> {
  const families = ANSWER_FAMILIES.map((family) => ({
    name: `\`${family}\``,
    tasks: tasksOf(bench, family).map((task) => ({ name: `\`${task}\``, folder: join(bench.data, task) })),
  }));
  const few = families[0].tasks.map(async ({ name, folder }, index) => ({
    name: `${name}, first ${FEW_ROWS} rows`,
    folder: await deriveTask(folder, join(bench.scratch, `few-${index}`), {
      train: readCsv(join(folder, "train.csv")).slice(0, FEW_ROWS),
    }),
  }));
  families.splice(1, 0, {
    name: `${families[0].name}, first ${FEW_ROWS} rows`,
    tasks: await Promise.all(few),
  });

  const byFamily: string[][] = [];
  const byTask: string[][] = [];
  for (const family of families) {
    const outcomes = family.tasks.map(({ folder }) =>
      SCORERS.map((scorer): Outcome => {
        const run = runTask(bench, folder, scorer);
        return { ...run, kappas: judgeKappas(folder, run.predictions) };
      }),
    );
    byFamily.push([family.name, ...describe(outcomes)]);
    if (outcomes.length > 1)
      byTask.push(...outcomes.map((each, at) => [family.tasks[at].name, ...describe([each])]));
  }
  const header = [
    ...SCORERS.map((scorer) => (scorer === PEER ? "Peer" : `\`${scorer}\``)),
    ...["At 0.61 or more", "Seconds", "Peak MB"].map((name) => `${name}: \`fast\`, peer`),
    "Speed-up",
  ];
  const tasks = table([["Task", ...header], ...byTask]);
  return `${table([["Family", ...header], ...byFamily])}\n\n<details><summary>Each task</summary>\n\n${tasks}\n\n</details>`;
}

/** One row of figures, from each task's outcomes in the order of `SCORERS`. */
function describe(outcomes: readonly Outcome[][]): string[] {
  const totals = SCORERS.map((_, at) => {
    const own = outcomes.map((each) => each[at]);
    return { ...inTurn(own), kappas: own.flatMap(({ kappas }) => kappas) };
  });
  const [ours, peer] = totals;
  return [
    ...totals.map(({ kappas }) => mean(kappas).toFixed(3)),
    [ours, peer].map(({ kappas }) => percent(mean(kappas.map((kappa) => Number(kappa >= 0.61))))).join(", "),
    [ours, peer].map(({ seconds }) => seconds.toFixed(1)).join(", "),
    [ours, peer].map(({ megabytes }) => megabytes.toFixed(0)).join(", "),
    `${(peer.seconds / ours.seconds).toFixed(1)}x`,
  ];
}
