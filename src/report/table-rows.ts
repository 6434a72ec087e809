import type { Evaluation, Tables } from "../evaluation/evaluation.ts";
import { FIGURE_NAMES } from "../metrics/figures.ts";
import type { Cell, Row } from "../tables/row.ts";

export type TableName = keyof Tables;

const OF_CATEGORY = ["method", "category"] as const;
const INTERVAL = ["low", "high"] as const;
const FIGURES = [
  "n",
  "humanMean",
  "systemMean",
  ...FIGURE_NAMES,
  ...INTERVAL,
  "sd",
  "band",
  "reason",
] as const;

/** Listed, so that a table has the same header in every run, even when it is empty. */
const COLUMNS: { readonly [Name in TableName]: readonly (keyof Tables[Name][number])[] } = {
  summary: ["method", "kappa", ...INTERVAL, "itemKappa", "goodShare", "calibrationError"],
  comparisons: ["method", "against", "category", "difference", ...INTERVAL],
  readiness: [...OF_CATEGORY, "kappa", ...INTERVAL, "band", "outlook", "moreLabels", "advice"],
  categories: [...OF_CATEGORY, ...FIGURES],
  intervals: [...OF_CATEGORY, "figure", "value", ...INTERVAL],
  items: ["method", "item", "category", ...FIGURES],
  curves: [...OF_CATEGORY, "size", "labels", "trainingKappa", "trainingSd", "heldOutKappa", "heldOutSd"],
  holistic: [
    "method",
    "item",
    "n",
    "composedLinearKappa",
    "holisticLinearKappa",
    "composedQwk",
    "holisticQwk",
    "composedF1",
    "holisticF1",
    "difference",
    ...INTERVAL,
  ],
  tree: [...OF_CATEGORY, "node", "parent", "branch", "lowest", "highest", "count", "indices"],
  confusion: [...OF_CATEGORY, "human", "system", "count"],
  raters: [...OF_CATEGORY, "n", "humanKappa", "humanExact", "humanR", "systemKappa", "degradation", "prmse"],
  groups: [...OF_CATEGORY, "by", "group", "n", "kappa", "dsm", "reason"],
  fairness: [...OF_CATEGORY, "by", "osa", "osaP", "osd", "osdP", "csd", "csdP"],
  quality: ["method", "quality", "n", "kappa", "exact", "tooHigh", "tooLow"],
  calibration: ["method", "from", "to", "n", "confidence", "accuracy"],
  review: ["method", "share", "kappa"],
  disagreements: [...OF_CATEGORY, "id", "item", "label", "value", "confidence", "text", "evidence"],
  excluded: ["reason", "category", "count", "ids"],
};

/**
 * One of an evaluation's tables as a sheet, with the rows of every method.
 *
 * @example
 * const { columns, rows } = tableRows(evaluation, "items");
 * await writeTable("items.csv", columns, rows);
 */
export function tableRows(evaluation: Evaluation, name: TableName): { columns: string[]; rows: Row[] } {
  const records = evaluation.tables[name].map((row: object) => new Map<string, Cell>(Object.entries(row)));
  // A field that the list lacks comes last, and is never lost.
  const columns = [...new Set([...COLUMNS[name], ...records.flatMap((record) => [...record.keys()])])];
  return { columns, rows: records.map((record) => columns.map((column) => record.get(column))) };
}
