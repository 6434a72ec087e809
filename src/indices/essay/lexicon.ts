import type { Language, Morpheme } from "../../language/language.ts";
import { normalize } from "../../language/text/normalize.ts";
import { type EnglishTable, zipfOf } from "../lists/english-table.ts";
import { WORD_CLASSES, type WordLists } from "../lists/kinds.ts";
import type { SemanticSpace } from "../space/semantic-space.ts";
import { ROLE, type Term, type WordType } from "./essay.ts";
import { countSyllables } from "./syllables.ts";

export interface Resources {
  readonly language: Language;
  readonly lists?: WordLists;
  readonly table?: EnglishTable;
  readonly space?: SemanticSpace;
}

/** Works out each word and morpheme once. Ids only tell things apart, so no index depends on what came before. */
export interface Lexicon {
  typeOf(form: string): WordType;
  termOf(word: WordType, morpheme: Morpheme): Term;
  size(): number;
}

const CONTENT_ROLES: Readonly<Record<string, number>> = {
  NOUN: ROLE.noun | ROLE.argument,
  PROPN: ROLE.noun | ROLE.argument,
  VERB: ROLE.verb,
  ADJ: ROLE.adjective,
  ADV: ROLE.adverb,
};
const THIRD_PERSON = 1 << WORD_CLASSES.indexOf("third_person");

/** A slice keeps its whole text alive in V8, so what is remembered is a copy. */
const copy = (text: string): string => text.split("").join("");

export function createLexicon({ language, lists, table, space }: Resources): Lexicon {
  const stemOf = language.stemmer();
  const rows = new Map(space?.words.map((word, row) => [word, row]));
  const classes = new Map<string, number>();
  for (const [bit, name] of WORD_CLASSES.entries()) {
    for (const word of lists?.[name].match(/\S+/g) ?? []) {
      const form = normalize(word);
      classes.set(form, (classes.get(form) ?? 0) | (1 << bit));
    }
  }
  const classesOf = (form: string): number => classes.get(form) ?? 0;
  const ids = new Map<string, number>();
  const types = new Map<string, WordType>();

  function idOf(key: string): number {
    if (!ids.has(key)) ids.set(key, ids.size);
    return ids.get(key) as number;
  }

  function describeType(form: string): WordType {
    const hasDigits = /\p{N}/u.test(form);
    const stem = hasDigits || language.isStopWord(form) ? undefined : stemOf(form);
    const entry = table?.(form);
    return {
      id: idOf(form),
      form,
      stem: stem === undefined ? -1 : idOf(stem),
      row: stem === undefined ? -1 : (rows.get(stem) ?? -1),
      letters: hasDigits ? Number.NaN : [...form].length,
      isNegation: language.isNegation(form),
      syllables: table && !hasDigits ? countSyllables(form) : Number.NaN,
      entry,
      frequency: zipfOf(entry),
      terms: [],
    };
  }

  function describeTerm(word: WordType, form: string, base: string, tag: string): Term {
    const lemma = normalize(base);
    // Every Hebrew pronoun has the base form הוא, so a pronoun is known by its form, or by its word, as in שלי.
    const listed =
      classesOf(form) |
      (tag === "PRON" ? (language.tag === "he" ? classesOf(word.form) : 0) : classesOf(lemma));
    // In English, adverbs such as "then" and "very" are function words, and those in -ly are content.
    const isGrammatical = tag === "ADV" && table ? !form.endsWith("ly") : lemma === "be";
    const content = isGrammatical ? 0 : (CONTENT_ROLES[tag] ?? 0);
    const pronoun = (listed & THIRD_PERSON ? ROLE.pronoun : 0) | (tag === "PRON" ? ROLE.argument : 0);
    const roles = ROLE.any | pronoun | (content ? content | ROLE.content : ROLE.function);
    const key = tag === "PRON" ? form : lemma;
    const hasDigits = Number.isNaN(word.letters);
    const entry = content ? table?.(lemma) : undefined;
    return {
      form,
      base,
      lemma: idOf(key),
      tag,
      hasDigits,
      roles,
      classes: listed,
      senses: entry?.senses[tag] ?? Number.NaN,
      depth: entry?.depth[tag] ?? Number.NaN,
      concreteness: entry && tag === "NOUN" ? entry.concreteness : Number.NaN,
      causality: entry && tag === "VERB" ? entry.causality : Number.NaN,
    };
  }

  return {
    size: () => ids.size,
    typeOf(form) {
      let type = types.get(form);
      if (!type) {
        type = describeType(copy(form));
        types.set(type.form, type);
      }
      return type;
    },
    termOf(word, { form, lemma, partOfSpeech = "" }) {
      for (const term of word.terms) {
        if (term.tag === partOfSpeech && term.base === lemma && term.form === form) return term;
      }
      const term = describeTerm(word, copy(form), copy(lemma), partOfSpeech);
      word.terms.push(term);
      return term;
    },
  };
}
