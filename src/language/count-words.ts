import type { Language } from "./language.ts";

/**
 * The number of words that the scorer sees: words and numbers, without punctuation and emoji.
 *
 * @example
 * countWords("<p>Less O₂, less energy.</p>", await loadLanguage("en")); // 4
 */
export function countWords(text: string, language: Pick<Language, "tokenize">): number {
  let count = 0;
  for (const { words } of language.tokenize(text)) {
    for (const { kind } of words) if (kind !== "punctuation") count++;
  }
  return count;
}
