import { InputError } from "../files/input-error.ts";
import { CONFIDENCE_SUFFIX, isReservedName } from "../rubric/check.ts";
import { parseRubric } from "../rubric/parse.ts";
import { SECOND_RATER_SUFFIX } from "../rubric/response.ts";
import { BINARY, type Scale } from "../rubric/scale.ts";
import { RUBRIC_LIMITS, type Rubric } from "../rubric/schema.ts";
import { ColumnProfile } from "./column-profile.ts";
import { guessLanguage } from "./guess-language.ts";
import { type GuessedSlot, guessSlots } from "./infer-layout.ts";
import { isFilled, nameKey, trimCell } from "./names.ts";
import { describesStudent } from "./not-labels.ts";
import { columnsPresent, openTable, type Table } from "./read-table.ts";
import type { ResponseOptions } from "./responses.ts";
import { namesRole } from "./roles.ts";
import { count, place, quote } from "./wording.ts";

export interface InferOptions extends Omit<ResponseOptions, "labels"> {
  /** A BCP 47 tag. Without it, the language is guessed from the answers. */
  readonly language?: string;
}

export interface Inference {
  readonly rubric: Rubric;
  /** Columns that hold numbers or marks and did not become categories. */
  readonly leftOut: readonly { readonly column: string; readonly reason: string }[];
}

const SAMPLE_LENGTH = 4000;
const SAMPLE_PER_ANSWER = 300;

/**
 * Makes a rubric from a graded table: a category for each column of labels, and an item for each question.
 *
 * @example
 * const rubric = await inferRubric("graded.xlsx");
 */
export async function inferRubric(path: string, options?: InferOptions): Promise<Rubric> {
  return (await explainInference(path, options)).rubric;
}

/**
 * Like `inferRubric`, and also says which columns of numbers were left out, and why.
 *
 * @example
 * const { leftOut } = await explainInference("graded.xlsx"); // [{ column: "age", reason: "…" }]
 */
export async function explainInference(path: string, options: InferOptions = {}): Promise<Inference> {
  const table = await openTable(path, { ...options, expect: (name) => namesRole(name, options.columns) });
  try {
    const { candidates, items } = await survey(table, guessSlots(table, options));
    const { scales, leftOut } = chooseCategories(candidates, table);
    const names = [...scales.keys()];
    const languages = await guessLanguages(items, options.language);
    const entries = items.map(({ name }) => {
      const own = names.filter((category) => candidates.get(category)?.items.has(name));
      // An item with no labels yet can still be scored by what the other items teach.
      return [name, { categories: own.length > 0 ? own : names, ...languages.overrides.get(name) }];
    });
    const rubric = {
      language: languages.main,
      categories: Object.fromEntries(
        [...scales].map(([name, scale]) => [name, scale === BINARY ? {} : { scale }]),
      ),
      items: Object.fromEntries(entries),
    };
    return { rubric: parseRubric(rubric, `The rubric inferred from ${path}`), leftOut };
  } finally {
    await table.close();
  }
}

interface SeenItem {
  readonly name: string;
  /** The starts of its first answers. */
  sample: string;
}

async function survey(
  table: Table,
  slots: readonly GuessedSlot[],
): Promise<{ candidates: Map<string, ColumnProfile>; items: SeenItem[] }> {
  const { candidates, profileOf } = makeProfiles(slots);
  const items = new Map<string, SeenItem>();
  const findItem = (name: string, where: () => string): SeenItem => {
    const key = nameKey(name) || name;
    const item = items.get(key) ?? { name, sample: "" };
    if (name === "__proto__") throw new InputError(`${where()}: an item cannot be called ${quote(name)}.`);
    if (items.set(key, item).size > RUBRIC_LIMITS.items) {
      throw new InputError(`${where()}: more than the limit of ${count(RUBRIC_LIMITS.items, "item")}.`);
    }
    return item;
  };
  for await (const { cells, number } of table.rows) {
    for (const slot of slots) {
      const name = typeof slot.item === "string" ? slot.item : trimCell(cells[slot.item]);
      // Whether a row may lack its item is for the reader of responses to say.
      if (name === "") continue;
      const item = findItem(name, () => place(table.source, number));
      const text = cells[slot.text];
      if (item.sample.length < SAMPLE_LENGTH && isFilled(text))
        item.sample += `${text.slice(0, SAMPLE_PER_ANSWER)}\n`;
      for (const { index } of slot.candidates) {
        profileOf[index].add(cells[index], number, table.columns[index], item.name);
      }
    }
  }
  if (items.size === 0) {
    const problem =
      table.account().rows === 0 ? "there are no rows below the header" : "no row names its item";
    throw new InputError(`${table.source}: ${problem}.`);
  }
  return { candidates, items: [...items.values()] };
}

/** Columns of one category share a profile: those of its items in a wide table, and a second rater's. */
function makeProfiles(slots: readonly GuessedSlot[]): {
  candidates: Map<string, ColumnProfile>;
  profileOf: ColumnProfile[];
} {
  const columns = slots.flatMap((slot) => slot.candidates);
  const candidates = new Map<string, ColumnProfile>();
  const byKey = new Map<string, ColumnProfile>();
  const profileOf: ColumnProfile[] = [];
  const suffix = nameKey(SECOND_RATER_SUFFIX);
  const isSecond = (name: string): boolean => nameKey(name).endsWith(suffix);
  for (const { index, category } of columns.filter((column) => !isSecond(column.category))) {
    const key = nameKey(category);
    profileOf[index] = byKey.get(key) ?? new ColumnProfile();
    if (!byKey.has(key)) candidates.set(category, profileOf[index]);
    byKey.set(key, profileOf[index]);
  }
  for (const { index, category } of columns.filter((column) => isSecond(column.category))) {
    profileOf[index] = byKey.get(nameKey(category).slice(0, -suffix.length)) ?? new ColumnProfile();
  }
  return { candidates, profileOf };
}

function chooseCategories(
  candidates: ReadonlyMap<string, ColumnProfile>,
  table: Table,
): { scales: Map<string, Scale>; leftOut: Inference["leftOut"] } {
  const scales = new Map<string, Scale>();
  const leftOut: { column: string; reason: string }[] = [];
  for (const [column, profile] of candidates) {
    if (!profile.hasValues) continue;
    const scale = reasonInName(column, candidates) ?? profile.scale(table.source);
    if (typeof scale === "string") leftOut.push({ column, reason: scale });
    else scales.set(column, scale);
  }
  // "Grade" is a mark if it stands alone or starts at 0, and otherwise most often a school year or a sum.
  const grade = [...scales.keys()].find((name) => nameKey(name) === "grade");
  if (grade !== undefined && scales.size > 1 && scales.get(grade)?.min !== 0) {
    scales.delete(grade);
    leftOut.push({ column: grade, reason: "it may be the school year" });
  }
  if (scales.size === 0) {
    const reasons = leftOut.map(({ column, reason }) => ` ${quote(column)} was left out because ${reason}.`);
    throw new InputError(
      `${table.source}: no column holds labels, such as 0 and 1 or points on a scale. ` +
        `${columnsPresent(table)}${reasons.slice(0, 10).join("")}`,
    );
  }
  return { scales, leftOut };
}

function reasonInName(column: string, candidates: ReadonlyMap<string, unknown>): string | undefined {
  if (describesStudent(column) || namesRole(column)) return "it describes the student or the sitting";
  const isConfidence =
    column.endsWith(CONFIDENCE_SUFFIX) && candidates.has(column.slice(0, -CONFIDENCE_SUFFIX.length));
  if (isReservedName(column) || isConfidence) return "its name has another meaning; rename it to train on it";
  return undefined;
}

/** An item gets a language of its own only if its script differs, since a guess from one item is weak. */
async function guessLanguages(
  items: readonly SeenItem[],
  given?: string,
): Promise<{ main: string; overrides: Map<string, { language: string }> }> {
  const overrides = new Map<string, { language: string }>();
  if (given !== undefined) return { main: given, overrides };
  const share = Math.max(SAMPLE_PER_ANSWER / 2, SAMPLE_LENGTH / 2 / items.length);
  const main = (await guessLanguage(items.map(({ sample }) => sample.slice(0, share)).join("\n"))) ?? "und";
  const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;
  for (const { name, sample } of items.length > 1 && items.length <= 50 ? items : []) {
    const language = sample.length >= SAMPLE_PER_ANSWER ? await guessLanguage(sample) : undefined;
    if (language !== undefined && scriptOf(language) !== scriptOf(main)) overrides.set(name, { language });
  }
  return { main, overrides };
}
