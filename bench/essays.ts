import { join } from "node:path";
import { mean } from "../src/learn/sparse.ts";
import { figure, percent, table } from "./markdown.ts";
import { inTurn, rubricate, runForJson } from "./processes.ts";
import { judge, PEER, runTask } from "./runs.ts";
import { type Bench, deriveTask, readCsv, tasksOf, writeCsv } from "./tasks.ts";

/** The size of the corpus of McNamara et al. */
const PAPER_ROWS = 1243;

/** Each method on the paper's number of essays, then `fast` and the peer on all of them. */
export async function measurePersuade(bench: Bench): Promise<string> {
  const whole = join(bench.data, "persuade");
  const train = readCsv(join(whole, "train.csv"));
  const small = await deriveTask(whole, join(bench.scratch, "persuade-small"), {
    train: train.slice(0, PAPER_ROWS),
  });
  const truth = readCsv(join(whole, "test.csv"));
  const rows = [
    ["Method", "Training essays", "QWK", "Exact", "Adjacent", "DSM, English learners", "Seconds", "Peak MB"],
  ];
  for (const [task, scorer] of [
    [small, "hierarchical"],
    [small, "regression"],
    [whole, "fast"],
    [whole, PEER],
  ]) {
    const { predictions, seconds, megabytes } = runTask(bench, task, scorer);
    const { kappa, exact, adjacent } = judge(task, predictions).score;
    const paired = join(bench.scratch, "paired.csv");
    await writeCsv(
      paired,
      readCsv(predictions).map(({ score }, at) => ({
        human: truth[at].score,
        system: score,
        learner: truth[at].english_learner,
      })),
    );
    rows.push([
      scorer === PEER ? "Peer" : `\`${scorer}\``,
      (task === small ? PAPER_ROWS : train.length).toLocaleString("en"),
      ...[figure(kappa), percent(exact, 1), percent(adjacent, 1), figure(learnersDsm(paired))],
      ...[seconds.toFixed(0), megabytes.toFixed(0)],
    ]);
  }
  return table(rows);
}

function learnersDsm(paired: string): number | null {
  const options = "--human human --system system --group learner --min 1 --max 6 --json".split(" ");
  const { fairness } = runForJson<{ fairness: { groups: { group: string; dsm: number | null }[] }[] }>(
    rubricate("agreement", paired, ...options),
  );
  return fairness[0].groups.find(({ group }) => /^(yes|1|true)$/i.test(group))?.dsm ?? null;
}

/** Fold 0 of each prompt, with the holistic score and the traits trained together. */
export async function measureTraits(bench: Bench): Promise<string> {
  const rows = ["fast", PEER].map((scorer) => {
    const runs = tasksOf(bench, "asap-aes").map((name) => {
      const run = runTask(bench, join(bench.data, name), scorer);
      return { ...run, judged: judge(join(bench.data, name), run.predictions) };
    });
    const traits = runs.flatMap(({ judged: { score: _, ...rest } }) =>
      Object.values(rest).flatMap(({ kappa }) => kappa ?? []),
    );
    const { seconds, megabytes } = inTurn(runs);
    const holistic = mean(runs.flatMap(({ judged }) => judged.score.kappa ?? []));
    return [
      scorer === PEER ? "Peer" : "`fast`",
      figure(holistic),
      figure(mean(traits)),
      seconds.toFixed(0),
      megabytes.toFixed(0),
    ];
  });
  return table([["Method", "Holistic score", "Traits", "Seconds", "Peak MB"], ...rows]);
}
