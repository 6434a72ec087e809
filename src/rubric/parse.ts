import type * as z from "zod";
import { InputError } from "../files/input-error.ts";
import { findProblems, type Problem } from "./check.ts";
import { RUBRIC_VERSION, type Rubric, rubricSchema } from "./schema.ts";

const MOST_PROBLEMS_SHOWN = 10;

/** Finds the line of a rubric file that the keys lead to. */
export type Locator = (path: readonly PropertyKey[]) => number | undefined;

/**
 * Checks a rubric and fills in its defaults. The error lists the problems, each with its place.
 *
 * @example
 * const rubric = parseRubric({
 *   language: "en",
 *   categories: { heat: { feedback: "Where does the energy come from?" } },
 *   items: { ice: { categories: ["heat"] } },
 * });
 */
export function parseRubric(value: unknown, source = "rubric", locate?: Locator): Rubric {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof version === "number" && version > RUBRIC_VERSION) {
    throw new InputError(
      `${source}: this is version ${version} of the rubric format, and this Rubricate reads up to version ${RUBRIC_VERSION}. Upgrade Rubricate.`,
    );
  }
  const parsed = rubricSchema.safeParse(value, { reportInput: true });
  const problems = parsed.success ? [...findProblems(parsed.data)] : parsed.error.issues.flatMap(toProblems);
  if (parsed.success && problems.length === 0) return parsed.data;

  const lines = problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ path, message }) => {
    const line = locate?.(path);
    const keys = path.filter((key) => typeof key === "string").join(".");
    return `${[source, line && `line ${line}`, keys].filter(Boolean).join(", ")}: ${message}.`;
  });
  if (problems.length > lines.length) lines.push(`And ${problems.length - lines.length} more.`);
  throw new InputError(lines.join("\n"));
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: "a text; put it in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, such as [first, second]",
  object: "keys with values, such as `key: value` lines",
  record: "names, each followed by a colon and its settings",
};

function toProblems(issue: z.core.$ZodIssue): Problem[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: "there is no such key here; check its spelling and indentation",
    }));
  }
  if (issue.code === "invalid_type") {
    const expected = `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    return [{ path, message: issue.input === undefined ? "this key is missing" : expected }];
  }
  return [{ path, message: issue.message.replace(/^[^:]*: (?=expected)/, "") }];
}
