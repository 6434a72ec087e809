import { join } from "node:path";
import { mean } from "../src/learn/sparse.ts";
import { table } from "./markdown.ts";
import { judgeKappas, runTask } from "./runs.ts";
import { type Bench, type CsvRow, readCsv, tasksOf, writeCsv } from "./tasks.ts";

const REVIEWED = 0.15;
const BINS = 10;

interface Judged {
  readonly row: CsvRow;
  readonly category: string;
  readonly human: string;
  readonly confidence: number;
  readonly isRight: boolean;
}

/** Whether confidence means what it says, and what a person gains by checking the least confident verdicts. */
export async function measureConfidence(bench: Bench): Promise<string> {
  const rows = [
    ["Family", "Calibration error", `Kappa after review of the least confident ${100 * REVIEWED}%`],
  ];
  for (const family of ["units-en", "units-he", "asap-sas"]) {
    const tasks = tasksOf(bench, family).map((name) => {
      const folder = join(bench.data, name);
      const predictions = readCsv(runTask(bench, folder, "fast").predictions);
      return { folder, predictions, verdicts: pairUp(predictions, readCsv(join(folder, "test.csv"))) };
    });
    const kappas: number[] = [];
    for (const { folder, predictions, verdicts } of tasks) {
      const doubted = verdicts
        .toSorted((a, b) => a.confidence - b.confidence)
        .slice(0, REVIEWED * verdicts.length);
      for (const { row, category, human } of doubted) row[category] = human;
      const reviewed = join(bench.scratch, "reviewed.csv");
      await writeCsv(reviewed, predictions);
      kappas.push(...judgeKappas(folder, reviewed));
    }
    const error = calibrationError(tasks.flatMap(({ verdicts }) => verdicts));
    rows.push([`\`${family}\``, error.toFixed(3), mean(kappas).toFixed(3)]);
  }
  return table(rows);
}

function pairUp(predictions: readonly CsvRow[], truth: readonly CsvRow[]): Judged[] {
  return predictions.flatMap((row, at) =>
    Object.entries(truth[at])
      .filter(([category, human]) => human !== "" && `${category}_confidence` in row)
      .map(([category, human]) => ({
        row,
        category,
        human,
        confidence: Number(row[`${category}_confidence`]),
        isRight: Number(human) === Number(row[category]),
      })),
  );
}

/** Expected calibration error: the gap between confidence and accuracy, averaged over bins of equal width. */
function calibrationError(verdicts: readonly Judged[]): number {
  const gaps = new Array<number>(BINS).fill(0);
  for (const { confidence, isRight } of verdicts) {
    gaps[Math.min(BINS - 1, Math.floor(confidence * BINS))] += confidence - Number(isRight);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / verdicts.length;
}
