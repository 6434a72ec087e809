import { SECOND_RATER_SUFFIX } from "../rubric/response.ts";
import type { Rubric } from "../rubric/schema.ts";
import { type NameFinder, nameFinder, trimCell } from "./names.ts";

/** The category that reads a column called `total`, which no category can be called. */
export const HOLISTIC_CATEGORY = "holistic_total";

/** What a label column's header says. */
export interface LabelName {
  readonly category: string;
  readonly rater: 1 | 2;
}

/** Finds a rubric's parts by what a table calls them. */
export interface RubricNames {
  /** By name or by prompt. */
  readonly item: NameFinder<string>;
  /** `oxygen` or `oxygen_rater2`. */
  readonly label: NameFinder<LabelName>;
  /** `anemia_oxygen`, `anemia: oxygen` or `oxygen_anemia`, for these items. */
  itemLabels(items: readonly string[]): NameFinder<LabelName & { readonly item: string }>;
}

export function rubricNames(rubric: Rubric): RubricNames {
  const items = Object.entries(rubric.items);
  const byName = nameFinder(items.map(([name]) => [name, name]));
  const byPrompt = nameFinder(items.map(([name, item]) => [item.prompt ?? "", name]));
  // Spreadsheets turn item 01 into 1, and data frames turn 1 into 1.0.
  const numeral = (name: string): string => (/^\d+(?:\.0+)?$/.test(name) ? String(Number(name)) : "");
  const byNumber = nameFinder(items.map(([name]) => [numeral(name), name]));
  const raters = (category: string): [string, LabelName][] => [
    ["", { category, rater: 1 }],
    [SECOND_RATER_SUFFIX, { category, rater: 2 }],
  ];
  const headersOf = (category: string): string[] =>
    category === HOLISTIC_CATEGORY ? [category, "total"] : [category];
  return {
    item: (name) => byName(name) ?? byPrompt(name) ?? byNumber(numeral(trimCell(name))),
    label: nameFinder(
      Object.keys(rubric.categories).flatMap((category) =>
        raters(category).flatMap(([suffix, label]) =>
          headersOf(category).map((header) => [header + suffix, label] as const),
        ),
      ),
    ),
    itemLabels: (present) =>
      nameFinder(
        present.flatMap((item) =>
          rubric.items[item].categories.flatMap((category) =>
            raters(category).flatMap(([suffix, name]) => {
              const label = { ...name, item };
              return headersOf(category)
                .flatMap((header) => [`${item}_${header}`, `${header}_${item}`])
                .map((both) => [both + suffix, label] as const);
            }),
          ),
        ),
      ),
  };
}
