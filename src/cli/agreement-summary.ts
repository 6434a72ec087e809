import type { Agreement, Confusion, Exclusion, SecondRater } from "../evaluation/agreement/result.ts";
import type { Interval } from "../metrics/bootstrap.ts";
import { MIN_GROUP_SIZE } from "../metrics/fairness.ts";
import type { FigureName } from "../metrics/figures.ts";
import type { Reasons } from "../metrics/reasons.ts";
import type { Spread } from "../metrics/spread.ts";
import { describeScale } from "../rubric/scale.ts";
import { count, listNames, quote } from "../tables/wording.ts";
import { alignColumns } from "./terminal.ts";

const LABELS: Record<FigureName | "prmse", string> = {
  qwk: "Quadratic weighted kappa",
  linearKappa: "Linear weighted kappa",
  kappa: "Cohen's kappa",
  exact: "Exact agreement",
  adjacent: "Adjacent agreement",
  precision: "Precision",
  recall: "Recall",
  f1: "F1",
  r: "r",
  r2: "R²",
  rmse: "RMSE",
  smd: "SMD",
  prmse: "PRMSE",
};

/** What fits a screen. The JSON has everything. */
const MOST = { levels: 16, groups: 30, rows: 5 };

/** An agreement as lines for the terminal. */
export function describeAgreement(result: Agreement): string[] {
  const sections = [
    describeOpening(result),
    describeFigures(result),
    describeSpreads(result),
    describeConfusion(result.confusion),
    ...(result.second ? [describeSecond(result.second)] : []),
    ...result.fairness.map(describeFairness),
  ];
  return sections.flatMap((lines) => ["", ...lines]).slice(1);
}

function describeOpening({ n, scale, qwk, band, rounded, system, excluded }: Agreement): string[] {
  const verdict =
    band === null ? "Kappa is undefined" : `Agreement is ${band} (quadratic weighted kappa ${decimal(qwk)})`;
  const lines = [`${verdict} on ${count(n, "response")}, scored ${describeScale(scale)}.`];
  if (decimal(rounded.qwk) !== decimal(qwk)) {
    lines.push(`With the system's scores rounded, it is ${decimal(rounded.qwk)}.`);
  }
  if (system.trimmed > 0) lines.push(`Trimmed to the scale: ${count(system.trimmed, "system score")}.`);
  return [...lines, ...excluded.map(describeExclusion)];
}

function describeExclusion({ reason, rows }: Exclusion): string {
  const first = `${rows.slice(0, MOST.rows).join(", ")}${rows.length > MOST.rows ? ", …" : ""}`;
  return `${reason}: left out ${count(rows.length, "row")} (${first}).`;
}

function describeFigures(result: Agreement): string[] {
  const names = (Object.keys(LABELS) as (keyof Reasons)[]).filter(
    (name) => name !== "prmse" || result.second,
  );
  const rows = names.map((name) => [LABELS[name], decimal(result[name]), range(result.intervals[name])]);
  return [
    ...alignColumns([["Figure", "Value", "95% interval"], ...rows]),
    ...describeNulls(result.reasons, names),
  ];
}

function describeNulls(reasons: Reasons, names: readonly (keyof Reasons)[]): string[] {
  return [...new Set(names.flatMap((name) => reasons[name] ?? []))].map((reason) => {
    const labels = names.filter((name) => reasons[name] === reason).map((name) => LABELS[name]);
    return `Undefined: ${labels.join(", ")}. ${reason}`;
  });
}

function describeSpreads({ human, system, second }: Agreement): string[] {
  const row = (name: string, { mean, sd, min, max }: Spread): string[] => [
    name,
    ...[mean, sd, min, max].map(decimal),
  ];
  return alignColumns([
    ["Scores", "Mean", "SD", "Lowest", "Highest"],
    row("Human", human),
    row("System", system),
    ...(second?.n ? [row("Second rater", second.scores.second)] : []),
  ]);
}

function describeConfusion({ values, counts }: Confusion): string[] {
  const isUsed = (level: number): boolean =>
    counts.some((row, other) => row[level] + counts[level][other] > 0);
  const levels = [...values.keys()].filter((level) => values.length <= MOST.levels || isUsed(level));
  if (levels.length > MOST.levels) return ["The confusion matrix is too wide to show; --json has it."];
  return alignColumns([
    ["Human \\ system", ...levels.map((level) => String(values[level]))],
    ...levels.map((level) => [values[level], ...levels.map((other) => counts[level][other])].map(String)),
  ]);
}

function describeSecond({ n, human, intervals, degradation, reasons }: SecondRater): string[] {
  if (n === 0) return ["The second rater scored none of these responses."];
  const names = ["qwk", "kappa", "exact", "adjacent", "r", "smd"] as const;
  return [
    `The second rater scored ${count(n, "response")}. Degradation is the system's figure less the raters'.`,
    ...alignColumns([
      ["Figure", "Raters", "95% interval", "Degradation"],
      ...names.map((name) => [
        LABELS[name],
        decimal(human[name]),
        range(intervals[name]),
        decimal(degradation[name]),
      ]),
    ]),
    ...describeNulls(reasons, names),
  ];
}

function describeFairness({ by, groups, osa, osd, csd, reason }: Agreement["fairness"][number]): string[] {
  const large = groups.filter(({ n }) => n >= MIN_GROUP_SIZE);
  const small = groups.filter(({ n }) => n < MIN_GROUP_SIZE).map(({ group }) => group);
  const shown = large.slice(0, MOST.groups);
  const rows = shown.map(({ group, n, figures: { qwk, exact, rmse }, dsm }) => [
    quote(group).slice(1, -1),
    String(n),
    ...[qwk, exact, rmse, dsm].map(decimal),
  ]);
  const lines = [`By ${quote(by)}:`];
  if (rows.length > 0) lines.push(...alignColumns([["Group", "n", "QWK", "Exact", "RMSE", "DSM"], ...rows]));
  if (large.length > shown.length)
    lines.push(`--json has ${count(large.length - shown.length, "more group")}.`);
  lines.push(...new Set(shown.flatMap((group) => group.reason ?? [])));
  if (small.length > 0) {
    lines.push(`Not measured, with fewer than ${MIN_GROUP_SIZE} responses: ${listNames(small, MOST.rows)}.`);
  }
  if (large.length > 1) {
    const tests = Object.entries({
      "Overall score accuracy": osa,
      "Overall score difference": osd,
      "Conditional score difference": csd,
    }).map(([name, { r2, p }]) => [name, decimal(r2), p !== null && p < 0.001 ? "<0.001" : decimal(p)]);
    lines.push("", ...alignColumns([["Effect of the group", "Adjusted R²", "p"], ...tests]));
  }
  return reason === null ? lines : [...lines, reason];
}

function decimal(value: number | null): string {
  return value === null ? "-" : value.toFixed(3).replace("-0.000", "0.000");
}

function range({ low, high }: Interval): string {
  return low === null ? "-" : `${decimal(low)} to ${decimal(high)}`;
}
