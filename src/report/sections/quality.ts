import type { Evaluation } from "../../evaluation/evaluation.ts";
import { count, decimal, percent } from "../numbers.ts";
import { table } from "../parts.ts";
import { ofFirstMethod } from "../rows.ts";
import type { Section } from "../section.ts";

const TITLE = "Agreement by answer quality";
const NAMES = { low: "Low", middle: "Middle", high: "High" };

export function quality(evaluation: Evaluation): Section | undefined {
  const rows = ofFirstMethod(evaluation, evaluation.tables.quality).filter((row) => row.n > 0);
  if (rows.length === 0) return undefined;
  return {
    id: "quality",
    title: TITLE,
    guide: `Answers are grouped by the third of the range that their human total falls in. Compare the shares
      of verdicts, to see whom the errors fall on: kappa drops in any group whose answers are much alike.`,
    body: table(TITLE, rows, [
      { head: "Human total", cell: (row) => NAMES[row.quality] },
      { head: "n", cell: (row) => count(row.n) },
      { head: "Right", cell: (row) => percent(row.exact) },
      { head: "Too high", cell: (row) => percent(row.tooHigh) },
      { head: "Too low", cell: (row) => percent(row.tooLow) },
      { head: "Kappa", cell: (row) => decimal(row.kappa) },
    ]),
    tables: ["quality"],
  };
}
