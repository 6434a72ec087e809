import type { LanguageParts } from "../define.ts";
import { NEGATIONS, STOP_WORDS } from "./function-words.ts";
import { withoutFinalLetters } from "./letters.ts";

export async function loadHebrew(): Promise<LanguageParts> {
  return {
    stopWords: STOP_WORDS,
    negations: NEGATIONS,
    stemmer: () => (form) =>
      withoutFinalLetters(form.replace(/(?<=..)(?:ים|ות)$/, "").replace(/^ו?ש?[בל]?ה?(?=..)/, "")),
  };
}
