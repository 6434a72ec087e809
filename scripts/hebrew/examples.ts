import { PREFIXES, withoutFinalLetters } from "../../src/language/hebrew/letters.ts";
import { TAGS, type Tag } from "../../src/language/hebrew/morphology/lexicon.ts";
import { plainSpelling } from "../../src/language/text/normalize.ts";
import type { TreebankSentence, TreebankToken } from "./treebank.ts";

/** A word with its right reading, in the model's terms. Spellings have no final letters. */
export interface Example {
  readonly word: string;
  readonly prefixLength: number;
  readonly suffixLength: number;
  readonly tag: Tag;
  readonly lemma: string;
  /** False for marks, numbers and the like, which only serve as context. */
  readonly isHebrew: boolean;
}

export function examplesOf({ tokens }: TreebankSentence): Example[] {
  return tokens.map(exampleOf);
}

function exampleOf({ form, morphemes }: TreebankToken): Example {
  const spell = (text: string): string => withoutFinalLetters(plainSpelling(text));
  const word = spell(form);
  const last = morphemes[morphemes.length - 1];
  const before = morphemes.at(-2);
  // In שהוא the pronoun is the content morpheme. In לו and ביתו it is a suffix.
  const hasSuffix =
    before !== undefined &&
    last.tag === "PRON" &&
    /^(?:[יוהךםן]|נ[וי]|[הכ][םן]|הו)$/.test(last.form) &&
    !["SCONJ", "CCONJ", "DET"].includes(before.tag);
  const host = hasSuffix ? before : last;
  const suffixLength = hasSuffix ? last.form.length : 0;
  const prefixLength = word.length - suffixLength - spell(host.form).length;
  const isHebrew =
    /^[א-ת][א-ת"']+$/.test(word) && (prefixLength === 0 || PREFIXES.test(word.slice(0, prefixLength)));
  const tag = TAGS.find((known) => known === host.tag) ?? "X";
  return { word, prefixLength, suffixLength, tag, lemma: spell(host.lemma), isHebrew };
}
