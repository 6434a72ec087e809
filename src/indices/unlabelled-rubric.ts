import { parseRubric } from "../rubric/parse.ts";
import type { Rubric } from "../rubric/schema.ts";
import { guessSlots } from "../tables/infer-layout.ts";
import { guessLanguages, type InferOptions } from "../tables/infer-rubric.ts";
import { openTable } from "../tables/read-table.ts";
import { namesRole } from "../tables/roles.ts";
import { HOLISTIC_CATEGORY } from "../tables/rubric-names.ts";
import { survey } from "../tables/survey.ts";

/** A rubric that has only a table's items and their languages, so that it can be read without labels. */
export async function unlabelledRubric(path: string, options: InferOptions): Promise<Rubric> {
  const reading = { ...options, labels: false };
  const table = await openTable(path, { ...reading, expect: (name) => namesRole(name, options.columns) });
  try {
    const slots = guessSlots(table, options).map((slot) => ({ ...slot, candidates: [] }));
    const { items } = await survey(table, slots);
    const { main, overrides } = await guessLanguages(items, table.source, options.language);
    const entries = items.map(({ name }) => [
      name,
      { categories: [HOLISTIC_CATEGORY], ...overrides.get(name) },
    ]);
    return parseRubric(
      { language: main, categories: { [HOLISTIC_CATEGORY]: {} }, items: Object.fromEntries(entries) },
      `The rubric inferred from ${path}`,
    );
  } finally {
    await table.close();
  }
}
