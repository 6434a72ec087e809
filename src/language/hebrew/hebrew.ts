import type { LanguageParts } from "../define.ts";
import { NEGATIONS, STOP_WORDS } from "./function-words.ts";
import { loadModel } from "./morphology/model.ts";
import { hebrewStemmer } from "./stemmer.ts";

export async function loadHebrew(): Promise<LanguageParts> {
  const model = await loadModel();
  return {
    stopWords: STOP_WORDS,
    negations: NEGATIONS,
    stemmer: (vocabulary) => hebrewStemmer(model, vocabulary),
    analyzer: async (tokenizer, vocabulary) =>
      (await import("./analyzer.ts")).hebrewAnalyzer(model, tokenizer, vocabulary),
  };
}
