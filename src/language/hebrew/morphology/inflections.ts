import { hashText } from "../../hash.ts";

/** A guess at a word's base form. The rules allow too much; the model chooses. */
export interface BaseForm {
  readonly lemma: string;
  /** Identifies the change of spelling. */
  readonly rule: number;
  /** Identifies the ending, whatever the base form. */
  readonly inflection: number;
}

/** Reads rules such as `ות>ה`: a word that ends in ות may have a base form that ends in ה. */
function endings(name: string, list: string): (word: string) => BaseForm[] {
  const rules = list.split(" ").map((text) => {
    const [from, to] = text.split(">");
    return { from, to, rule: hashText(name + text), inflection: hashText(name + from) };
  });
  return (word) => {
    const found: BaseForm[] = [];
    for (const { from, to, rule, inflection } of rules) {
      if (word.length < from.length + 2 || !word.endsWith(from)) continue;
      found.push({ lemma: word.slice(0, word.length - from.length) + to, rule, inflection });
    }
    return found;
  };
}

export const nounBaseForms = endings(
  "noun",
  "> ימ> ימ>ה יימ> ות> ות>ה ות>ת ויות>ות יות>ייה אות>ה ת>ה י> י>ה",
);

/** For what is left of a noun before a pronoun suffix: דעת of דעתו, or זכויותי of זכויותיהם. */
export const possessedBaseForms = endings("possessed", "> >ה ת>ה י> י>ה ותי> ותי>ה ותי>ת ויותי>ות");

export const adjectiveBaseForms = endings("adjective", "> ה> ת> ימ> ות> ימ>ה ות>ה י>");
