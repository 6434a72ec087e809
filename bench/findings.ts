import { join } from "node:path";
import { meanOf } from "../src/evaluation/statistics.ts";
import type { Evaluation } from "../src/index.ts";
import { figure, percent, table, withInterval } from "./markdown.ts";
import { evaluateTask } from "./runs.ts";
import type { Bench } from "./tasks.ts";

const TASKS = ["alice-chemistry", "cornell"];
/** Bands of labels for one category, on its learning curve. */
const LABELS = [50, 100, 200, 400, 800];

/** The experiments of Ariely et al., on the tasks whose items share categories. */
export async function measureFindings({ data }: Bench): Promise<string> {
  const columns = TASKS.map((name) => {
    const run = (protocol: string): Evaluation => evaluateTask(join(data, name), "--protocol", protocol);
    const cells = new Map<string, string>();
    for (const protocol of ["item", "instrument", "between-items"]) {
      const [summary] = run(protocol).tables.summary;
      cells.set(`\`${protocol}\`: mean over categories`, withInterval(summary.kappa, summary));
      cells.set(
        `\`${protocol}\`: mean over item-by-category cells; share good`,
        `${figure(summary.itemKappa)}; ${percent(summary.goodShare ?? 0)}`,
      );
    }
    const [totals] = run("holistic").tables.holistic;
    cells.set(
      "`holistic`: kappa of the composed total; of the holistic model",
      `${figure(totals.composedQwk)}; ${figure(totals.holisticQwk)}`,
    );
    cells.set("`holistic`: their difference", withInterval(totals.difference, totals));
    const { curves } = run("learning-curve").tables;
    for (const labels of LABELS)
      cells.set(
        `\`learning-curve\`: gain on doubling to about ${labels} labels`,
        describeGain(curves, labels),
      );
    return cells;
  });
  const rows = [...columns[0].keys()].map((name) => [name, ...columns.map((cells) => cells.get(name) ?? "")]);
  return table([["", ...TASKS.map((name) => `\`${name}\``)], ...rows]);
}

/** Categories reach a number of labels at different sizes, so each is compared with its own earlier point. */
function describeGain(curves: Evaluation["tables"]["curves"], labels: number): string {
  const gains = curves.flatMap((point, at) => {
    const before = curves[at - 1];
    if (before?.category !== point.category || point.heldOutKappa === null || before.heldOutKappa === null)
      return [];
    const doublings = Math.log2(point.labels / before.labels);
    return Math.abs(Math.log2(point.labels / labels)) <= 0.5
      ? [(point.heldOutKappa - before.heldOutKappa) / doublings]
      : [];
  });
  return gains.length > 0 ? `${figure(meanOf(gains))} (${gains.length} points)` : "";
}
