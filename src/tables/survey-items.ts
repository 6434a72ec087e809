import { guessSlots } from "./infer-layout.ts";
import { openTable } from "./read-table.ts";
import type { ResponseOptions } from "./responses.ts";
import { namesRole } from "./roles.ts";
import { type SeenItem, survey } from "./survey.ts";

/** Reads a table once for its items and a sample of each one's text, whatever its other columns hold. */
export async function surveyItems(
  path: string,
  options: ResponseOptions,
): Promise<{ source: string; items: SeenItem[] }> {
  const table = await openTable(path, { ...options, expect: (name) => namesRole(name, options.columns) });
  try {
    const slots = guessSlots(table, options).map((slot) => ({ ...slot, candidates: [] }));
    return { source: table.source, items: (await survey(table, slots)).items };
  } finally {
    await table.close();
  }
}
