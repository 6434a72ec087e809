import type { Sentence, Word } from "../language.ts";
import * as characters from "./characters.ts";
import type { Orthography } from "./orthography.ts";
import { readShown } from "./shown.ts";
import { wordReader } from "./words.ts";

const { ALPHANUMERIC, classOf, LINE_BREAK, SYMBOL } = characters;

const TERMINATORS = new Set([".", "!", "?", "。", "؟", "۔", "।", "׃", "։", "።"]);
const OPENERS = new Set(["(", "[", "{", "¿", "¡", "「", "『"]);

export interface Tokenizer {
  /** Reads text as it was typed, markup and all. */
  tokenize(typed: string): Sentence[];
  /** Reads text that `readShown` has already cleared of markup. */
  split(shown: string): Sentence[];
}

/**
 * Makes the tokenizer of a language. It reads each character a bounded number of times.
 *
 * @example
 * createTokenizer().tokenize("Less O₂.Less energy").length; // 2 sentences
 */
export function createTokenizer(orthography: Orthography = {}): Tokenizer {
  const readWord = wordReader(orthography);

  /** Whether the last of these words is a mark that ends the sentence. */
  function endsSentence(words: readonly Word[]): boolean {
    const { form, start } = words[words.length - 1] as Word;
    if (!TERMINATORS.has(form[0]) || words.length === 1) return false;
    const before = words[words.length - 2] as Word;
    if (form !== "." || before.end !== start) return true;
    const numbersAList = words.length === 2 && before.kind === "number";
    return !numbersAList && !orthography.abbreviations?.has(before.form);
  }

  function split(text: string): Sentence[] {
    const sentences: Sentence[] = [];
    let words: Word[] = [];
    let paragraph = 0;
    let ended = false;
    const close = (): void => {
      const { start } = words[0] as Word;
      sentences.push({ start, end: (words[words.length - 1] as Word).end, paragraph, words });
      words = [];
      ended = false;
    };
    for (let at = 0; at < text.length; ) {
      const code = text.codePointAt(at) as number;
      const bits = classOf(code);
      if (bits & ALPHANUMERIC) {
        if (ended) close();
        at = readWord(text, at, bits, words);
      } else if (bits & SYMBOL) {
        // Closing quotes and further marks stay with the sentence that they touch.
        if (ended && ((words[words.length - 1] as Word).end < at || OPENERS.has(text[at] as string))) {
          if (!TERMINATORS.has(text[at] as string)) close();
        }
        at = readWord(text, at, bits, words);
        ended ||= endsSentence(words);
      } else {
        if (bits & LINE_BREAK && words.length > 0) {
          close();
          paragraph++;
        }
        at += code > 0xffff ? 2 : 1;
      }
    }
    if (words.length > 0) close();
    return sentences;
  }

  return { split, tokenize: (typed) => readShown(typed, split) };
}
