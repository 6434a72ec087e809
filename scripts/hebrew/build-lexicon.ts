import {
  derivedBit,
  type Entry,
  type ListedReading,
  listedBit,
  OPEN_TAGS,
  type Tag,
} from "../../src/language/hebrew/morphology/lexicon.ts";
import { keyOf } from "../../src/language/hebrew/morphology/spelling.ts";
import type { Usage } from "../../src/language/hebrew/morphology/usage.ts";
import type { Example } from "./examples.ts";
import type { ListedWord } from "./word-lists.ts";

/** Regular word formation: from a base form of one tag and pattern to a likely base form of another. */
const DERIVATIONS: readonly (readonly [Tag, RegExp, Partial<Record<Tag, string>>])[] = [
  ["VERB", /^ה(..)י(.)$/, { VERB: "הו$1$2", NOUN: "ה$1$2ה", ADJ: "מו$1$2" }],
  ["VERB", /^ה([^ו])י(.)$/, { VERB: "הו$1$2", NOUN: "ה$1$2ה" }],
  ["VERB", /^הו(.)י(.)$/, { VERB: "הו$1$2", NOUN: "הו$1$2ה" }],
  ["VERB", /^ה(..)ה$/, { VERB: "הו$1ה" }],
  ["VERB", /^([^ה])י(.)(.)$/, { VERB: "$1ו$2$3", NOUN: "$1י$2ו$3", ADJ: "מ$1ו$2$3" }],
  ["VERB", /^([^הנ])([^וי].)(.)$/, { VERB: "$1ו$2$3", NOUN: "$1$2ו$3", ADJ: "מ$1ו$2$3" }],
  ["VERB", /^(ה(?:ת|סת|שת|צט|זד).+[^ה])$/, { NOUN: "$1ות" }],
  ["VERB", /^(..)([^ה])$/, { VERB: "נ$1$2", NOUN: "$1י$2ה", ADJ: "$1ו$2" }],
  ["NOUN", /^(.{2,}[^הי])$/, { ADJ: "$1י" }],
  ["ADJ", /^(.{2,}[^ה])$/, { NOUN: "$1ות" }],
];

interface GrowingEntry {
  usage: Usage;
  baseFormOf: number;
  readonly readings: ListedReading[];
}

/** Joins the usage in plain text, the word lists and the treebank's words into one table. */
export function buildLexicon(
  usages: ReadonlyMap<string, Usage>,
  words: readonly ListedWord[],
  examples: readonly Example[],
): Map<string, Entry> {
  const entries = new Map<string, GrowingEntry>();
  for (const [key, usage] of usages) entries.set(key, { usage, baseFormOf: 0, readings: [] });

  function entryOf(spelling: string): GrowingEntry {
    const entry = entries.get(keyOf(spelling)) ?? { usage: 0, baseFormOf: 0, readings: [] };
    entries.set(keyOf(spelling), entry);
    return entry;
  }

  function addBaseForm(tag: Tag, lemma: string): void {
    if (!OPEN_TAGS.includes(tag) || entryOf(lemma).baseFormOf & listedBit(tag)) return;
    entryOf(lemma).baseFormOf |= listedBit(tag);
    for (const [from, pattern, derived] of DERIVATIONS) {
      if (from !== tag || !pattern.test(lemma)) continue;
      for (const [to, spelling] of Object.entries(derived)) {
        entryOf(lemma.replace(pattern, spelling)).baseFormOf |= derivedBit(to as Tag);
      }
    }
  }

  function add({ tag, lemma, form, suffixLength = 0 }: ListedWord, count: number): void {
    addBaseForm(tag, lemma);
    if (form === undefined) return;
    const { readings } = entryOf(form);
    const index = readings.findIndex(
      (other) => other.tag === tag && other.lemma === lemma && other.suffixLength === suffixLength,
    );
    if (index < 0) readings.push({ tag, lemma, suffixLength, count });
    else readings[index] = { ...readings[index], count: readings[index].count + count };
  }

  for (const word of words) add(word, 0);
  for (const { word, prefixLength, suffixLength, tag, lemma, isHebrew } of examples) {
    if (isHebrew && /^[א-ת"']+$/.test(lemma))
      add({ tag, lemma, form: word.slice(prefixLength), suffixLength }, 1);
  }
  return entries;
}
