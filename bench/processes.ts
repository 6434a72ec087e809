import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

const PYTHON = process.env.PYTHON ?? "python3";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The command line of the built product. */
export const rubricate = (...words: string[]): string[] => [
  process.execPath,
  pathOf("../dist/cli/main.js"),
  ...words,
];

/** The command line of a script of the yardstick. */
export const yardstick = (script: string, ...words: string[]): string[] => [
  PYTHON,
  "-B",
  pathOf(`yardstick/${script}`),
  ...words,
];

/** Runs a command and parses the JSON that it prints. */
export function runForJson<Output>([program, ...words]: readonly string[]): Output {
  return JSON.parse(execFileSync(program, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 30 }));
}

/** Runs a whole process with its standard output in a file. */
export function measure(command: readonly string[], output: string): Cost {
  return runForJson(yardstick("measure.py", output, ...command));
}

/** The cost of running one after another. */
export function inTurn(costs: readonly Cost[]): Cost {
  return {
    seconds: costs.reduce((sum, { seconds }) => sum + seconds, 0),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  };
}
