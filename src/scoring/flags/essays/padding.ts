import type { Language, Sentence } from "../../../language/language.ts";
import { type Copies, findCopies } from "./copies.ts";
import { firstCopy } from "./whole-copies.ts";

/** A text with the sentences that its language finds in it. */
export interface Essay {
  readonly text: string;
  readonly sentences: readonly Sentence[];
}

/** Puts spaces in place of the passages, each with the punctuation that follows it. Line breaks stay. */
function blank({ text, sentences }: Essay, { words, passages }: Copies): string {
  let kept = "";
  let sentence = 0;
  for (const passage of passages) {
    const first = words[passage.start];
    while (sentences[sentence].end <= first.start) sentence++;
    const around = sentences[sentence];
    const opens = (words[passage.start - 1]?.start ?? -1) < around.start;
    const start = opens ? around.start : first.start;
    const end = Math.min(words[passage.end]?.start ?? Infinity, around.end);
    kept += text.slice(kept.length, start) + " ".repeat(end - start);
  }
  return (kept + text.slice(kept.length)).trimEnd();
}

/**
 * An essay without the later copies of its passages, or undefined if there is nothing to take out. What is
 * left keeps its offsets. A thesis that is restated once stays. With `prompt`, a pasted prompt goes too.
 *
 * @example
 * const text = "Cars pollute the air. Cars pollute the air.";
 * withoutPadding({ text, sentences: english.tokenize(text) }, english)?.text; // "Cars pollute the air."
 */
export function withoutPadding(
  reading: Essay,
  language: Pick<Language, "tokenize">,
  prompt?: readonly Sentence[],
): Essay | undefined {
  const read = (text: string): Essay => ({ text, sentences: language.tokenize(text) });
  const first = firstCopy(reading.text);
  const essay = first === undefined ? reading : read(first);
  const copies = findCopies(essay.sentences, prompt);
  if (copies.passages.length > 0) return read(blank(essay, copies));
  return essay === reading ? undefined : essay;
}
