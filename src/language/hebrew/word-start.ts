import { prefixLengths } from "./letters.ts";
import { levelAt, slotOf, type Usage } from "./morphology/usage.ts";

const ENDING = /(?<=...)(?:י{0,2}(?:ות|ה|ת)|י{1,2}מ|י)$/;
const RELATIVES = ["", "ה", "ת", "י", "ימ", "ות", "יה", "יות", "ית"];

/** A word without the endings of number and gender. */
export function trunkOf(word: string): string {
  return word.replace(ENDING, "");
}

/**
 * Where a word starts, going by the class's own answers: המוגלובין is seen bare and after ה and ל, but
 * מוגלובין only after ה. A tie goes to `guess`. Undefined when no start is seen in two ways.
 */
export function attestedPrefix(
  word: string,
  guess: number,
  classUsage: ReadonlyMap<string, Usage>,
): number | undefined {
  let best: number | undefined;
  let most = 1;
  for (const length of new Set([guess, ...prefixLengths(word)])) {
    const ways = word.length - length < 3 ? 0 : waysSeen(word, length, classUsage);
    if (ways > most) [best, most] = [length, ways];
  }
  return best;
}

/** Under how many telling kinds of prefix, counting none, the class uses what follows `prefixLength`. */
export function waysSeen(word: string, prefixLength: number, classUsage: ReadonlyMap<string, Usage>): number {
  const trunk = trunkOf(word.slice(prefixLength));
  const usage = RELATIVES.reduce((all, ending) => all | (classUsage.get(trunk + ending) ?? 0), 0);
  const ownSlot = slotOf(word.slice(0, prefixLength));
  const follows = (prefix: string): boolean =>
    slotOf(prefix) === ownSlot || levelAt(usage, slotOf(prefix)) > 0;
  // ו and ש come before any prefix, and מ before ה, so they do not show where the word itself starts.
  const likeBare = trunk.startsWith("ה") ? ["", "ו", "מ"] : ["", "ו"];
  const telling = ["ה", "ב", "ל", "מ"].filter((prefix) => !likeBare.includes(prefix) && follows(prefix));
  // ה and מ alone also fit one verb in two tenses, as in הונח and מונח.
  if (!likeBare.some(follows) && !follows("ב") && !follows("ל")) return 1;
  return telling.length + Number(likeBare.some(follows));
}
