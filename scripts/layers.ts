import { posix } from "node:path";

/** From the top down. A layer may import only those after it. */
export const LAYERS = [
  "cli",
  "server",
  "index.ts",
  "report",
  "evaluation",
  "scoring",
  "methods",
  "indices",
  "tables",
  "language",
  "rubric",
  "learn",
  "tensor",
  "metrics",
  "parallel",
  "files",
];

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)["'`]/g;

/** What is wrong with the imports of one file, given its path from `src` and its text. */
export function findViolations(path: string, source: string): string[] {
  const rankOf = (file: string): number => LAYERS.indexOf(file.split("/")[0]);
  if (rankOf(path) < 0) return [`src/${path} is in no layer`];
  return [...source.matchAll(RELATIVE_IMPORT)]
    .map(([, specifier]) => posix.join(posix.dirname(path), specifier))
    .filter((target) => rankOf(target) < rankOf(path))
    .map((target) => `src/${path} imports ${posix.join("src", target)}, which is not below it`);
}
