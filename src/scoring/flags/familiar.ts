import type { Token } from "./lexicon.ts";
import { type Counts, FEWEST_ANSWERS } from "./profile.ts";

/** Whether the language, the rubric or several answers vouch for a word. `own` is 1 in a training answer. */
export function isFamiliar(word: Token, own: number): boolean {
  return word.count - own >= FEWEST_ANSWERS || word.role === "function" || word.inRubric;
}

/** The share of content words in the class's answers that are not familiar, with a cautious prior. */
export function strangeShare({ contentCount, sharedContentCount }: Counts): number {
  return (contentCount - sharedContentCount + 10) / (contentCount + 12);
}

/** The share of an answer's content words that are familiar; 1 if it has none. */
export function familiarShare(words: readonly Token[], own: number): number {
  const content = words.filter(({ role }) => role === "content");
  return (content.filter((word) => isFamiliar(word, own)).length + 1) / (content.length + 1);
}
