import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "../src/learn/sparse.ts";
import { figure, table, withInterval } from "./markdown.ts";
import { measure, yardstick } from "./processes.ts";
import { evaluateTask, evaluationOf, judgeKappas, runTask } from "./runs.ts";
import { type Bench, tasksOf } from "./tasks.ts";

/** Whether cross-validation on the training rows foretells the kappa on the test rows. */
export async function measureForecast(bench: Bench): Promise<string> {
  const rows = tasksOf(bench, "units-en").map((name) => {
    const task = join(bench.data, name);
    const [summary] = evaluateTask(task).tables.summary;
    const tested = mean(judgeKappas(task, runTask(bench, task, "fast").predictions));
    const isCovered = tested >= (summary.low ?? 1) && tested <= (summary.high ?? 0);
    return [
      `\`${name}\``,
      withInterval(summary.kappa, summary),
      figure(tested),
      figure((summary.kappa ?? 0) - tested),
      isCovered ? "yes" : "no",
    ];
  });
  return table([["Task", "Cross-validated", "Test", "Difference", "Interval covers it"], ...rows]);
}

/** Ten times five folds, and the peer on the very same folds. */
export async function measureEvaluationTime({ data, scratch }: Bench): Promise<string> {
  const task = join(data, "units-en/1");
  const [verdicts, output] = [join(scratch, "verdicts.csv"), join(scratch, "output")];
  const ours = measure(evaluationOf(task, "--repeats", "10", "--verdicts", verdicts), output);
  const { kappa } = JSON.parse(readFileSync(output, "utf8"));
  const peer = measure(yardstick("cross_validate.py", task, verdicts), output);
  return table([
    ["Kappa: `fast`, peer", "Seconds: `fast`, peer", "Peak MB: `fast`, peer", "Speed-up"],
    [
      `${figure(kappa)}, ${figure(Number(readFileSync(output, "utf8")))}`,
      `${ours.seconds.toFixed(0)}, ${peer.seconds.toFixed(0)}`,
      `${ours.megabytes.toFixed(0)}, ${peer.megabytes.toFixed(0)}`,
      `${(peer.seconds / ours.seconds).toFixed(1)}x`,
    ],
  ]);
}
