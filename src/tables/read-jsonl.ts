import { InputError } from "../files/input-error.ts";
import type { Grid, TableRow } from "./grid.ts";
import { TABLE_LIMITS } from "./limits.ts";
import { place } from "./wording.ts";

/**
 * Reads JSON Lines. Any line can bring a new key, so a first pass collects the columns. `again` gives the
 * lines for the second pass; without it, as for a pipe, they are kept in memory.
 */
export async function readJsonLines(
  lines: AsyncIterable<string>,
  source: string,
  again?: () => AsyncIterable<string>,
): Promise<Grid> {
  const keys = new Set<string>();
  const kept: string[] = [];
  let number = 0;
  for await (const line of lines) {
    for (const key of Object.keys(parseLine(line, source, ++number))) keys.add(key);
    if (keys.size > TABLE_LIMITS.columns) break;
    if (!again) kept.push(line);
  }
  if (keys.size === 0) throw new InputError(`${source}: the file is empty.`);
  const columns = [...keys];
  async function* rows(): AsyncGenerator<TableRow> {
    let number = 0;
    for await (const line of again?.() ?? kept) {
      const record = parseLine(line, source, ++number);
      const cells = columns.map((key) => {
        const value = Object.hasOwn(record, key) ? record[key] : null;
        if (Number.isInteger(value) && !Number.isSafeInteger(value) && Math.abs(value as number) < 1e40) {
          const where = place(source, number, key);
          throw new InputError(
            `${where}: the number has too many digits to be kept exactly. Put it in quotes.`,
          );
        }
        return value === null ? "" : typeof value === "string" ? value : JSON.stringify(value);
      });
      yield { number, cells };
    }
  }
  return { format: "jsonl", header: { number: 0, cells: columns }, titleRows: 0, rows: rows() };
}

function parseLine(line: string, source: string, number: number): Record<string, unknown> {
  // `trim` also takes off the byte order marks that joining files leaves.
  const json = line.trim();
  if (json === "") return {};
  try {
    if (json[0] === "{") return JSON.parse(json);
  } catch {
    // The parser's own message quotes the line, which may hold an answer.
  }
  throw new InputError(
    `${place(source, number)}: this is not a JSON object. JSON Lines has one whole object on each line, ` +
      'such as {"id": "7", "text": "…"}.',
  );
}
