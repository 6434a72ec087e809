import { parseRubric } from "../rubric/parse.ts";
import type { Rubric } from "../rubric/schema.ts";
import { guessLanguages, type InferOptions } from "../tables/infer-rubric.ts";
import { HOLISTIC_CATEGORY } from "../tables/rubric-names.ts";
import { surveyItems } from "../tables/survey-items.ts";

/** A rubric that has only a table's items and their languages, so that it can be read without labels. */
export async function unlabelledRubric(path: string, options: InferOptions): Promise<Rubric> {
  const { source, items } = await surveyItems(path, { ...options, labels: false });
  const { main, overrides } = await guessLanguages(items, source, options.language);
  const entries = items.map(({ name }) => [
    name,
    { categories: [HOLISTIC_CATEGORY], ...overrides.get(name) },
  ]);
  return parseRubric(
    { language: main, categories: { [HOLISTIC_CATEGORY]: {} }, items: Object.fromEntries(entries) },
    `The rubric inferred from ${path}`,
  );
}
