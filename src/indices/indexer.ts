import type { Language } from "../language/language.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { Need } from "./definition.ts";
import type { Essay } from "./essay/essay.ts";
import { createMatcher } from "./lists/matcher.ts";
import type { LiwcDictionary } from "./liwc.ts";
import type { SemanticSpace } from "./space/semantic-space.ts";

export interface IndexerOptions {
  /** Without it, the LSA indices are absent. */
  readonly space?: SemanticSpace;
  /** Adds an index `liwc_<category>` for each of its categories, as a percentage of the words. */
  readonly dictionary?: LiwcDictionary;
}

export interface Indexer {
  /** The indices that this language has. */
  readonly names: readonly string[];
  /** In the order of `names`. NaN where this text leaves an index undefined, and never infinite. */
  measure(text: string, prompt?: string): Float64Array;
}

const CASED_SCRIPTS = ["Latn", "Cyrl", "Grek", "Armn"];

/**
 * Loads what a language's indices need.
 *
 * @example
 * const { names, measure } = await createIndexer(await loadLanguage("en"));
 * measure("Ice melts. Water flows.")[names.indexOf("words")]; // 4
 */
export async function createIndexer(
  language: Language,
  { space, dictionary }: IndexerOptions = {},
): Promise<Indexer> {
  const { tag } = language;
  const has: Record<Need, boolean> = {
    grammar: tag === "en" || tag === "he",
    english: tag === "en",
    capitals: CASED_SCRIPTS.includes(new Intl.Locale(tag).maximize().script ?? ""),
    space: space !== undefined,
  };
  const indices = CATALOGUE.filter(({ need }) => !need || has[need]);
  const read = await (await import("./essay/read-essay.ts")).createEssayReader(language, space);
  const percentages = dictionary && dictionaryMeasure(dictionary, language);
  const names = [
    ...indices.map(({ name }) => name),
    ...(dictionary?.categories ?? []).map((name) => `liwc_${name}`),
  ];
  return {
    names,
    measure(text, prompt) {
      const essay = read(text, prompt);
      const values = new Float64Array(names.length);
      for (let at = 0; at < indices.length; at++) {
        const value = indices[at].measure(essay);
        // Adding 0 turns −0 into 0.
        values[at] = Number.isFinite(value) ? value + 0 : Number.NaN;
      }
      if (percentages) values.set(percentages(essay), indices.length);
      return values;
    },
  };
}

function dictionaryMeasure(
  { categories, entries }: LiwcDictionary,
  language: Language,
): (essay: Essay) => number[] {
  const pairs = entries.flatMap(([phrase, own]) => own.map((category) => [phrase, category] as const));
  const match = createMatcher(pairs, language, { mostSpecific: true });
  return ({ sentences, words }) => {
    const counts = categories.map(() => 0);
    for (const { kind } of match(sentences.map(({ source }) => source))) counts[kind]++;
    return counts.map((count) => (100 * count) / words.length);
  };
}
