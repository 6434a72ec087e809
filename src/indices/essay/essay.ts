import type { AnalyzedWord, Sentence } from "../../language/language.ts";
import type { EnglishWord } from "../lists/english-table.ts";
import type { PhraseMatch } from "../lists/phrases.ts";
import type { SemanticSpace } from "../space/semantic-space.ts";

/** What is known of a normalised word out of context. All its occurrences share one. */
export interface WordType {
  readonly id: number;
  readonly form: string;
  /** The same for words with one stem; -1 for a function word or a number. */
  readonly stem: number;
  /** Its row in the semantic space, or -1. */
  readonly row: number;
  /** NaN for what has digits, such as a number or the placeholder `@CAPS1`. */
  readonly letters: number;
  readonly isNegation: boolean;
  /** English only. */
  readonly syllables: number;
  readonly entry: EnglishWord | undefined;
  /** On the Zipf scale. NaN for a name, a misspelling, or a language other than English. */
  readonly frequency: number;
  /** The morphemes that it has been seen to have. */
  readonly terms: Term[];
}

/** A morpheme of a word, with its base form and part of speech. All its occurrences share one. */
export interface Term {
  readonly form: string;
  readonly base: string;
  /** The same for terms with one base form. */
  readonly lemma: number;
  /** A Universal Dependencies tag, or "" where the language has no tagger. */
  readonly tag: string;
  /** Whether it is a number or a placeholder. */
  readonly hasDigits: boolean;
  /** The bits of `ROLE`. */
  readonly roles: number;
  /** A bit for each of `WORD_CLASSES`. */
  readonly classes: number;
  /** WordNet's figures for the base form in this part of speech, as in `EnglishWord`, or else NaN. */
  readonly senses: number;
  readonly depth: number;
  readonly concreteness: number;
  readonly causality: number;
}

export const ROLE = {
  any: 1,
  content: 2,
  function: 4,
  noun: 8,
  verb: 16,
  adjective: 32,
  adverb: 64,
  /** Of the third person. */
  pronoun: 128,
  /** A noun or any pronoun. */
  argument: 256,
} as const;

/** A stretch of whole sentences. */
export interface Passage {
  /** Words and numbers. */
  readonly words: readonly WordType[];
  /** Their morphemes. */
  readonly terms: readonly Term[];
}

export interface EssaySentence extends Passage {
  readonly source: Sentence<AnalyzedWord>;
  /** `terms` with the punctuation between them. */
  readonly tokens: readonly Term[];
  /** Each of `words` as it was typed. */
  readonly typed: readonly string[];
}

/** A text as the indices read it. Every sentence has a word. */
export interface Essay extends Passage {
  readonly language: string;
  readonly text: string;
  readonly sentences: readonly EssaySentence[];
  readonly paragraphs: readonly (Passage & { readonly sentences: number })[];
  readonly phrases: readonly PhraseMatch[];
  /** The prompt's words; none if there is no prompt. */
  readonly prompt: readonly WordType[];
  readonly space: SemanticSpace | undefined;
  /** The memory of `shared`. */
  readonly calculated: Map<unknown, unknown>;
}

/** Several passages as one. */
export function join(passages: readonly Passage[]): Passage {
  const words: WordType[] = [];
  const terms: Term[] = [];
  for (const passage of passages) {
    for (const word of passage.words) words.push(word);
    for (const term of passage.terms) terms.push(term);
  }
  return { words, terms };
}
