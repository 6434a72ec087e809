import type { Language } from "../../language/language.ts";
import { ENGLISH_PHRASES } from "./english-phrases.ts";
import { HEBREW_PHRASES } from "./hebrew-phrases.ts";
import type { PhraseKind, PhraseLists } from "./kinds.ts";
import { createMatcher, type Match, type Matcher } from "./matcher.ts";

export { CONNECTIVE_KINDS, type PhraseKind, RHETORIC_KINDS } from "./kinds.ts";
export type PhraseMatch = Match<PhraseKind>;

const LISTS = new Map<string, PhraseLists>([
  ["en", ENGLISH_PHRASES],
  ["he", HEBREW_PHRASES],
]);
const made = new WeakMap<Language, Matcher<PhraseKind>>();

/**
 * The matcher of a language's connectives and rhetorical phrases, or undefined if it has no lists.
 *
 * @example
 * phraseMatcher(english)?.(english.tokenize("In conclusion, ice melts."));
 * // [{ kind: "concluding", start: 0, end: 13, sentence: 0, opensSentence: true, … }]
 */
export function phraseMatcher(language: Language): Matcher<PhraseKind> | undefined {
  const lists = LISTS.get(language.tag);
  if (lists && !made.has(language)) {
    const entries = (Object.keys(lists) as PhraseKind[]).flatMap((kind) =>
      lists[kind].split(",").map((phrase) => [phrase.trim().replace(/\s+/g, " "), kind] as const),
    );
    made.set(language, createMatcher(entries, language));
  }
  return made.get(language);
}
