import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, stringify } from "yaml";
import { InputError } from "../files/input-error.ts";
import { readText } from "../files/read-text.ts";
import { parseRubric } from "./parse.ts";
import type { Rubric } from "./schema.ts";

const MOST_BYTES = 5_000_000;
// The library weighs an alias by what it expands to, so a shared list passes and a nested bomb does not.
const MOST_ALIASES = 10_000;

/**
 * Reads and checks a rubric file, in YAML or JSON.
 *
 * @example
 * const rubric = await readRubric("rubric.yaml");
 */
export async function readRubric(path: string): Promise<Rubric> {
  return parseRubricText(await readText(path, MOST_BYTES), path);
}

/** Checks the text of a rubric file. Errors name `source` and the line. */
export function parseRubricText(text: string, source: string): Rubric {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(text, { lineCounter, merge: true, stringKeys: true, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    // The library can point at the end of the line before.
    const line = lineAt(error.pos[0] + Math.max(0, text.slice(error.pos[0]).search(/\S/)));
    const cure = error.code === "BLOCK_AS_IMPLICIT_KEY" ? ' A text that holds ": " needs quotes.' : "";
    throw new InputError(`${source}, line ${line}: not valid YAML. ${error.message}.${cure}`);
  }
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (cause) {
    throw new InputError(`${source}: not usable YAML. ${(cause as Error).message}.`, { cause });
  }
  return parseRubric(value, source, (path) => {
    const offset = offsetOf(document, path);
    return offset === undefined ? undefined : lineAt(offset);
  });
}

/** Where the path's last key stands or, if it is missing, the nearest key above it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number | undefined {
  if (path.length === 0) return undefined;
  const above = path.slice(0, -1);
  const parent = document.getIn(above, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : offsetOf(document, above);
}

/**
 * A rubric as YAML to edit, without the keys that only repeat a default.
 *
 * @example
 * console.log(formatRubric(await inferRubric("graded.xlsx")));
 */
export function formatRubric(rubric: Rubric): string {
  const isDefault = (key: unknown, value: unknown): boolean =>
    (key === "kind" && value === "answer") ||
    (key === "references" && Array.isArray(value) && value.length === 0);
  return stringify(rubric, (key, value) => (isDefault(key, value) ? undefined : value), {
    aliasDuplicateObjects: false,
  });
}
