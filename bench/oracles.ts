import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { agreementOfFile } from "../src/evaluation/agreement/agreement-of-file.ts";
import { roundToScale, trimToScale } from "../src/evaluation/agreement/scale.ts";
import { spreadOf } from "../src/metrics/spread.ts";
import { measureTrueScore } from "../src/metrics/true-score.ts";
import { table } from "./markdown.ts";
import { compareDetails, compareOverall, PRMSE_COLUMNS, trueScoreValues } from "./oracles/columns.ts";
import { type Comparison, Expected } from "./oracles/expected.ts";
import { type Bench, type CsvRow, readCsv, writeCsv } from "./tasks.ts";

const TOLERANCE = 1e-6;

interface Config {
  readonly predictions_file: string;
  readonly human_score_column: string;
  readonly system_score_column: string;
  readonly second_human_score_column?: string;
  readonly subgroups?: string;
  readonly scale_with?: string;
  readonly trim_min: number;
  readonly trim_max: number;
}

/** From RSMTool's tests, which credit an independent implementation in R. */
const PRMSE_BENCHMARKS = {
  prmse_data: [0, 10000, 0.509375, 0.7765515, 0.3564625, 0.5409673],
  prmse_data_sparse_matrix: [3421, 6579, 0.5150882, 0.769816, 0.3550792, 0.538748],
};

const NOT_COMPARED = `Not compared, because Rubricate does not report them: the regressions' coefficients; by group, means, SDs, the
DSM of rounded scores and the raters' agreement; the degradation and disattenuated r of rounded scores; score
distributions, which are the margins of the confusion matrix; and rows for untrimmed scores. Not compared, because
the definitions [differ](formulas.md#differences-from-rsmtool): exact and adjacent agreement where a side is not
rounded. Rubricate does not rescale, so the benchmark does that for the two experiments that ask for it. Their
second rater gives 0 on a scale of 1 to 6, so they are run with a scale of 0 to 6. No system score in these data
is far enough off the scale to be trimmed.`;

/** Compares `agreement` with RSMTool's expected outputs, and throws if a value differs by more than 1e-6. */
export async function measureOracles({ data, scratch }: Bench): Promise<string> {
  const folder = join(data, "oracles", "rsmtool");
  const results = new Map<string, Comparison[]>();
  for (const name of readdirSync(join(folder, "expected")).sort()) {
    results.set(name, await compareExperiment(folder, name, scratch));
  }
  for (const [name, expected] of Object.entries(PRMSE_BENCHMARKS)) {
    const rows = readCsv(join(folder, "inputs", `${name}.csv`));
    const [system, ...raters] = ["system", "h1", "h2", "h3", "h4"].map((column) => numbers(rows, column));
    const ours = trueScoreValues(measureTrueScore(system, raters));
    const compare = (place: string, at: number): Comparison => ({
      place,
      ours: ours[place] ?? null,
      expected: expected[at],
    });
    results.set(name, PRMSE_COLUMNS.map(compare));
  }
  const misses = [...results].flatMap(([name, comparisons]) =>
    comparisons
      .filter((one) => !(difference(one) <= TOLERANCE))
      .map(({ place, ours, expected }) => `${name}, ${place}: ${ours}, but RSMTool has ${expected}`),
  );
  if (misses.length > 0) throw new Error(`Figures differ from RSMTool's:\n${misses.join("\n")}`);
  const rows = [...results].map(([name, comparisons]) => [
    `\`${name}\``,
    comparisons.length.toLocaleString("en"),
    Math.max(...comparisons.map(difference)).toExponential(0),
  ]);
  return `${table([["Experiment", "Values compared", "Largest difference"], ...rows])}\n\n${NOT_COMPARED}`;
}

async function compareExperiment(folder: string, name: string, scratch: string): Promise<Comparison[]> {
  const config: Config = JSON.parse(readFileSync(join(folder, "expected", name, "config.json"), "utf8"));
  const input = (path: string): string => join(folder, "inputs", path.replace("../../files/", ""));
  const {
    human_score_column: human,
    system_score_column: system,
    second_human_score_column: second,
  } = config;
  const given = input(config.predictions_file);
  const rows = readCsv(given);
  const files: Record<string, string> = { [config.scale_with === "asis" ? "scale" : "raw"]: given };
  if (config.scale_with?.endsWith(".csv")) {
    files.scale = join(scratch, `${name}.csv`);
    await writeCsv(files.scale, rescale(rows, system, readCsv(input(config.scale_with))));
  }
  const lowest = Math.min(...numbers(rows, second ?? human).filter(Number.isFinite));
  const scale = { min: Math.min(config.trim_min, Math.round(lowest)) + 0, max: config.trim_max, step: 1 };
  const groups = config.subgroups?.split(",").map((group) => group.trim());
  const isWhole = numbers(rows, human).every((score) => !(score % 1));

  const expected = new Expected(join(folder, "expected", name));
  for (const [kind, path] of Object.entries(files)) {
    const { agreement } = await agreementOfFile(path, { human, system, second, groups, ...scale });
    compareOverall(expected, agreement, kind, isWhole);
    const scored = readCsv(path).filter((row) => row[human] !== "");
    numbers(scored, system).forEach((score, at) => {
      const processed = {
        [`${kind}_trim`]: trimToScale(score, scale),
        [`${kind}_trim_round`]: roundToScale(score, scale),
      };
      expected.compare("pred_processed", at, processed);
    });
    // RSMTool's other tables are of the rescaled scores, where there are any.
    if (path === (files.scale ?? given)) compareDetails(expected, agreement, kind, isWhole);
  }
  return expected.comparisons;
}

/** Gives the system's scores the mean and SD that the human scores had in training. */
function rescale(rows: readonly CsvRow[], column: string, training: readonly CsvRow[]): CsvRow[] {
  const [from, to] = ["prediction", "sc1"].map((name) => spreadOf(numbers(training, name)));
  const standard = (score: number): number => (score - Number(from.mean)) / Number(from.sd);
  return rows.map((row) => ({
    ...row,
    [column]: `${standard(Number(row[column])) * Number(to.sd) + Number(to.mean)}`,
  }));
}

function numbers(rows: readonly CsvRow[], column: string): number[] {
  return rows.map((row) => Number.parseFloat(row[column]));
}

function difference({ ours, expected }: Comparison): number {
  if (ours === null || expected === null) return ours === expected ? 0 : Number.POSITIVE_INFINITY;
  return Math.abs(ours - expected);
}
