import type { AnalyzedWord, Sentence } from "./language.ts";
import { loadLanguage } from "./load.ts";

/**
 * A text's sentences, words and morphemes, with offsets into the text as it was typed.
 *
 * @example
 * const [sentence] = await analyze("החמצן מגיע לתאים", "he");
 * sentence.words[2].morphemes.map(({ lemma }) => lemma); // ["ל", "תא"]
 */
export async function analyze(text: string, language: string): Promise<Sentence<AnalyzedWord>[]> {
  return (await (await loadLanguage(language)).analyzer())(text);
}
