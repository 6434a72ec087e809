import { withoutFinalLetters } from "../letters.ts";

/** The key under which a word without final letters is looked up. Writers differ on doubling the vav. */
export function keyOf(spelling: string): string {
  return spelling.includes("וו") ? spelling.replace(/וו+/g, "ו") : spelling;
}

/** The key of a word as it is ordinarily written. */
export function keyOfWord(word: string): string {
  return keyOf(withoutFinalLetters(word));
}
