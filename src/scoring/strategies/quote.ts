import type { Word } from "../../language/language.ts";
import { shownText } from "../../language/text/shown.ts";
import { lastOf, type Statement } from "./outline.ts";

const WORDS_QUOTED = 6;
const LONGEST_QUOTE = 120;

/** A run of words as a reader sees it, on one line. */
export function quoteWords(text: string, words: readonly Word[]): string {
  const typed = text.slice(words[0].start, lastOf(words).end);
  // A cut-out piece of HTML no longer shows that its line breaks are only spaces, but both become one here.
  const shown = shownText(typed).replace(/\s+/g, " ");
  if (shown.length <= LONGEST_QUOTE) return shown;
  return [...shown.slice(0, LONGEST_QUOTE)].slice(0, -1).join("");
}

/** The first words of a sentence. */
export function quoteStart(text: string, { words }: Statement): string {
  if (words.length <= WORDS_QUOTED + 2) return quoteWords(text, words);
  return `${quoteWords(text, words.slice(0, WORDS_QUOTED))}…`;
}

/** The last words of a sentence. */
export function quoteEnd(text: string, { words }: Statement): string {
  if (words.length <= WORDS_QUOTED + 2) return quoteWords(text, words);
  return `…${quoteWords(text, words.slice(-WORDS_QUOTED))}`;
}
