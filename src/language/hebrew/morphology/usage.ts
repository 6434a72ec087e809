import type { Vocabulary } from "../../language.ts";
import { prefixLengths } from "../letters.ts";
import { keyOfWord } from "./spelling.ts";

/**
 * How often a string occurs in plain text: bare and after each kind of prefix, as a rough logarithm in
 * three bits a slot. What is seen after several prefixes is a word, and what follows ה is not a verb.
 */
export type Usage = number;

export const SLOTS = 6;
export const BARE = 0;
export const AFTER_ARTICLE = 1;
const SLOT_OF_LETTER: Readonly<Record<string, number>> = {
  ה: AFTER_ARTICLE,
  ב: 2,
  כ: 2,
  ל: 3,
  מ: 4,
  ו: 5,
  ש: 5,
};

/** The slot that counts a string when it follows these prefixes. */
export function slotOf(prefixes: string): number {
  return prefixes === "" ? BARE : (SLOT_OF_LETTER[prefixes[prefixes.length - 1]] ?? BARE);
}

export function levelAt(usage: Usage, slot: number): number {
  return (usage >> (3 * slot)) & 7;
}

export function withoutSlot(usage: Usage, slot: number): Usage {
  return usage & ~(7 << (3 * slot));
}

/** Which slots are not empty, still three bits apart. */
export function slotsSeen(usage: Usage): number {
  return (usage | (usage >> 1) | (usage >> 2)) & 0o111111;
}

export function highestLevel(usage: Usage): number {
  let highest = 0;
  for (let rest = usage; rest; rest >>= 3) highest = Math.max(highest, rest & 7);
  return highest;
}

/** The usage in two texts together. */
export function merge(a: Usage, b: Usage): Usage {
  if (a === 0 || b === 0) return a | b;
  let merged = 0;
  for (let slot = 0; slot < SLOTS; slot++)
    merged |= Math.max(levelAt(a, slot), levelAt(b, slot)) << (3 * slot);
  return merged;
}

/** The usage of every string that is left when any prefixes are taken off a word of the vocabulary. */
export function countUsage(vocabulary: Vocabulary): Map<string, Usage> {
  const counts = new Map<string, number[]>();
  for (const [word, count] of vocabulary) {
    if (!/^[א-ת]/.test(word)) continue;
    const key = keyOfWord(word);
    for (const length of prefixLengths(key)) {
      if (key.length - length < 2) continue;
      const rest = key.slice(length);
      const slots = counts.get(rest) ?? new Array<number>(SLOTS).fill(0);
      slots[slotOf(key.slice(0, length))] += count;
      counts.set(rest, slots);
    }
  }
  const level = (count: number): number =>
    count > 0 ? Math.min(7, 1 + Math.floor(Math.log2(count) / 1.5)) : 0;
  const usages = new Map<string, Usage>();
  for (const [rest, slots] of counts) {
    usages.set(
      rest,
      slots.reduce((usage, count, slot) => usage | (level(count) << (3 * slot)), 0),
    );
  }
  return usages;
}
