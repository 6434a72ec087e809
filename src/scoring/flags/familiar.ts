import type { Token } from "./lexicon.ts";
import { FEWEST_ANSWERS } from "./profile.ts";

/** Whether the language, the rubric or several answers vouch for a word. `own` is 1 in a training answer. */
export function isFamiliar(word: Token, own: number): boolean {
  return word.count - own >= FEWEST_ANSWERS || word.role === "function" || word.inRubric;
}
