import type { Usage } from "./usage.ts";

export const TAGS = [
  "NOUN",
  "PROPN",
  "ADJ",
  "VERB",
  "ADV",
  "ADP",
  "AUX",
  "CCONJ",
  "SCONJ",
  "DET",
  "PRON",
  "NUM",
  "INTJ",
  "X",
  "SYM",
  "PUNCT",
] as const;
export type Tag = (typeof TAGS)[number];

/** The parts of speech that take in new words, and so can be guessed. */
export const OPEN_TAGS: readonly Tag[] = TAGS.slice(0, 5);

/** The bit that says a base form is listed under an open tag. */
export const listedBit = (tag: Tag): number => 1 << TAGS.indexOf(tag);
/** The bit that says a base form can be derived from a listed one, as a passive is from an active verb. */
export const derivedBit = (tag: Tag): number => listedBit(tag) << OPEN_TAGS.length;

/** One known way to read a word that has no prefixes. */
export interface ListedReading {
  readonly tag: Tag;
  readonly lemma: string;
  /** The number of letters at the end that are a pronoun. */
  readonly suffixLength: number;
  /** In the treebank. It is 0 for a reading that only a word list has. */
  readonly count: number;
}

/** All that is known of one string. */
export interface Entry {
  readonly usage: Usage;
  /** The `listedBit` and `derivedBit` of each tag under which it is a base form. */
  readonly baseFormOf: number;
  readonly readings: readonly ListedReading[];
}

export const UNKNOWN: Entry = { usage: 0, baseFormOf: 0, readings: [] };

/** Looks up a key made by `keyOf`. */
export type Lexicon = (key: string) => Entry;
