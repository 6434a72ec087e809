import { readFileSync } from "node:fs";
import { withoutFinalLetters } from "../../src/language/hebrew/letters.ts";
import type { Tag } from "../../src/language/hebrew/morphology/lexicon.ts";
import { verbBaseForms } from "../../src/language/hebrew/morphology/verbs.ts";

/** A word of a list, written without final letters. A bare base form has no `form`. */
export interface ListedWord {
  readonly tag: Tag;
  readonly lemma: string;
  readonly form?: string;
  readonly suffixLength?: number;
}

const SUFFIXES_AFTER_YOD = ["ו", "ה", "המ", "הנ", "נו", "כ", "כמ"];
const SUFFIXES = ["ו", "ה", "מ", "נ", "נו", "כ", "כמ", "י"];
const OTHER_SUFFIXES: Readonly<Record<string, readonly string[]>> = {
  ב: ["ו", "ה", "המ", "הנ", "נו", "כ", "י"],
  ל: ["ו", "ה", "המ", "הנ", "נו", "כ", "כמ", "י"],
  של: ["ו", "ה", "המ", "הנ", "נו", "כ", "כמ", "י"],
  ממנ: ["ו", "ה", "י"],
  בינ: ["ו", "ה", "מ", "י"],
  כמו: ["הו", "ה", "המ"],
};

function linesOf(name: string): string[][] {
  const text = withoutFinalLetters(readFileSync(new URL(`words/${name}.txt`, import.meta.url), "utf8"));
  return text
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => line.split(" "));
}

/** The lists in `words/`. They add the vocabulary of school and of reference works, which debates lack. */
export function ownWords(): ListedWord[] {
  const baseForms = (name: string, tag: Tag): ListedWord[] =>
    linesOf(name)
      .flat()
      .map((lemma) => ({ tag, lemma }));
  return [
    ...baseForms("nouns", "NOUN"),
    ...baseForms("adjectives", "ADJ"),
    ...baseForms("verbs", "VERB"),
    ...baseForms("names", "PROPN"),
    ...linesOf("irregular").flatMap(([tag, lemma, ...forms]) =>
      forms.map((form) => ({ tag: tag as Tag, lemma, form })),
    ),
    ...linesOf("function-words").flatMap(([tag, ...words]) =>
      words.flatMap((word) => functionWord(tag as Tag, word)),
    ),
  ];
}

function functionWord(tag: Tag, notation: string): ListedWord[] {
  const [form, lemma = form] = notation.replace("+", "").split("/");
  if (!notation.includes("+")) return [{ tag, lemma, form }];
  const suffixes = OTHER_SUFFIXES[form] ?? (form.endsWith("י") ? SUFFIXES_AFTER_YOD : SUFFIXES);
  return suffixes.map((suffix) => ({ tag, lemma, form: form + suffix, suffixLength: suffix.length }));
}

/** UniMorph's base forms, its verbal nouns, and the common verb forms that our rules do not reach. */
export function unimorphWords(tsv: string): ListedWord[] {
  return withoutFinalLetters(tsv)
    .split("\n")
    .flatMap((line): ListedWord[] => {
      const [lemma, form, features] = line.split("\t");
      if (!features || /[^א-ת]/.test(lemma + form)) return [];
      if (features === "V.MSDR") return [{ tag: "NOUN", lemma: form }];
      if (features.startsWith("N")) return [{ tag: "NOUN", lemma }];
      const isCommon = !/IMP|;[12];|PL;FUT;FEM/.test(features);
      const isIrregular = isCommon && !verbBaseForms(form).some((guess) => guess.lemma === lemma);
      return [{ tag: "VERB", lemma, form: isIrregular ? form : undefined }];
    });
}
