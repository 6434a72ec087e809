import { prefixLengths } from "../letters.ts";
import { adjectiveBaseForms, type BaseForm, nounBaseForms, possessedBaseForms } from "./inflections.ts";
import { type Entry, type Lexicon, type ListedReading, listedBit, type Tag } from "./lexicon.ts";
import { keyOf } from "./spelling.ts";
import { verbBaseForms } from "./verbs.ts";

/** One way to read a word: prefixes, a content morpheme, and perhaps a pronoun suffix. */
export interface Reading extends BaseForm {
  readonly prefixLength: number;
  readonly suffixLength: number;
  readonly tag: Tag;
  /** What the lexicon knows of the base form. */
  readonly base: Entry;
  listed: ListedReading | undefined;
}

const PRONOUN_SUFFIX = /(?:(?<=י)ה[מנ]|נו|כמ|[והמנכי])$/;
const UNINFLECTED = { rule: 0, inflection: 0 };
const IRREGULAR = { rule: 1, inflection: 1 };

/** Every reading that the lexicon lists or the rules allow, for a word written without final letters. */
export function readingsOf(word: string, lexicon: Lexicon): Reading[] {
  const readings: Reading[] = [];
  const possessive = PRONOUN_SUFFIX.exec(word)?.[0].length ?? 0;
  for (const prefixLength of prefixLengths(word)) {
    const rest = word.slice(prefixLength);
    const entry = lexicon(keyOf(rest));
    const first = readings.length;
    const add = (tag: Tag, { lemma, rule, inflection }: BaseForm, suffixLength = 0): Reading => {
      const base = lemma === rest ? entry : lexicon(keyOf(lemma));
      const reading = { prefixLength, suffixLength, tag, lemma, rule, inflection, base, listed: undefined };
      readings.push(reading);
      return reading;
    };
    if (rest.length > 1 || prefixLength === 0) {
      add("PROPN", { lemma: rest, ...UNINFLECTED });
      if (entry.baseFormOf & listedBit("ADV")) add("ADV", { lemma: rest, ...UNINFLECTED });
      for (const form of nounBaseForms(rest)) add("NOUN", form);
      for (const form of adjectiveBaseForms(rest)) add("ADJ", form);
      if (!/[בכלמ]/.test(word[prefixLength - 1] ?? ""))
        for (const form of verbBaseForms(rest)) add("VERB", form);
    }
    if (possessive > 0 && word[prefixLength - 1] !== "ה") {
      // In שולחנו the pronoun is ו alone, and in מלכם it is ם alone.
      for (let length = possessive; length > 0; length--) {
        for (const form of possessedBaseForms(rest.slice(0, -length))) add("NOUN", form, length);
      }
    }
    for (const listed of entry.readings) {
      const { tag, lemma, suffixLength } = listed;
      const same = (other: Reading, index: number): boolean =>
        index >= first &&
        other.tag === tag &&
        other.suffixLength === suffixLength &&
        keyOf(other.lemma) === keyOf(lemma);
      const rule = lemma === rest ? UNINFLECTED : IRREGULAR;
      (readings.find(same) ?? add(tag, { lemma, ...rule }, suffixLength)).listed = listed;
    }
  }
  return readings;
}
