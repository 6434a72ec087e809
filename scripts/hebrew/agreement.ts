import { toConllu } from "../../src/language/conllu.ts";
import type { Analyzer } from "../../src/language/language.ts";
import { parseTreebank, type TreebankMorpheme, type TreebankSentence } from "./treebank.ts";

/** F1 of each sentence's multiset of morphemes, with the counts summed over sentences. */
export interface MorphologyAgreement {
  readonly morphemes: number;
  /** A morpheme counts when its form and its part of speech are both right. */
  readonly partsOfSpeech: number;
  readonly baseForms: number;
}

/** Analyses each sentence's raw text, and compares the CoNLL-U that a user would get with the treebank. */
export function agreementWith(gold: readonly TreebankSentence[], analyze: Analyzer): MorphologyAgreement {
  const morphemesOf = (sentence?: TreebankSentence): TreebankMorpheme[] =>
    sentence?.tokens.flatMap(({ morphemes }) => morphemes) ?? [];
  const pairs = gold.map((sentence) => {
    const [found] = parseTreebank(toConllu(sentence.text, analyze(sentence.text), sentence.id));
    return [morphemesOf(sentence), morphemesOf(found)];
  });
  const f1 = (keyOf: (morpheme: TreebankMorpheme) => string): number => {
    let shared = 0;
    let total = 0;
    for (const [expected, found] of pairs) {
      const unmatched = expected.map(keyOf);
      for (const morpheme of found) {
        const index = unmatched.indexOf(keyOf(morpheme));
        if (index >= 0) shared += unmatched.splice(index, 1).length;
      }
      total += expected.length + found.length;
    }
    return (2 * shared) / total;
  };
  return {
    morphemes: f1(({ form }) => form),
    partsOfSpeech: f1(({ form, tag }) => `${form} ${tag}`),
    baseForms: f1(({ lemma }) => lemma),
  };
}
