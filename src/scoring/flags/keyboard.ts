import { fold } from "./fold.ts";

/** The letter rows of common keyboards. A space is a key without a letter. */
const LAYOUTS: readonly (readonly string[])[] = [
  ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  ["  קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"],
  ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  ["ضصثقفغعهخحجد", "شسيبلاتنمكط", "ئءؤر ىةوزظ"],
];

/** How a hand moves over the keys: the probabilities of the next key in the row, and so on. */
interface Hand {
  readonly next: number;
  readonly near: number;
  readonly row: number;
}

/** Sweeping along a row, drumming on one spot, wandering in one row, and hitting any key. */
const HANDS: readonly Hand[] = [
  { next: 0.8, near: 0.05, row: 0.05 },
  { next: 0.2, near: 0.55, row: 0.15 },
  { next: 0, near: 0, row: 0.92 },
  { next: 0, near: 0, row: 0 },
];

export const HAND_COUNT = HANDS.length;

interface Key {
  readonly row: number;
  readonly column: number;
}

/** By folded letter. A Hebrew letter and its final form are two keys. */
const KEYS = new Map<number, Key[]>();
for (const [layout, rows] of LAYOUTS.entries()) {
  for (const [row, letters] of rows.entries()) {
    for (const [column, letter] of [...fold(letters)].entries()) {
      const code = letter.charCodeAt(0);
      // The rows of different layouts are far apart.
      if (letter !== " ") KEYS.set(code, [...(KEYS.get(code) ?? []), { row: layout * 10 + row, column }]);
    }
  }
}

/** Whether a folded letter is on a keyboard that we know. */
export function isOnKeyboard(code: number): boolean {
  return KEYS.has(code);
}

/** A row has about 9 keys, a key has about 7 within reach, and a keyboard has about 26. */
function probabilityOf({ next, near, row }: Hand, from: Key, to: Key): number {
  const across = Math.abs(from.column - to.column);
  const down = Math.abs(from.row - to.row);
  return (
    (down === 0 && across === 1 ? next / 2 : 0) +
    (down <= 1 && across <= 1 ? near / 7 : 0) +
    (down === 0 ? row / 9 : 0) +
    (1 - next - near - row) / 26
  );
}

/** For each way of mashing, the probability of one folded letter after another. */
export function mashingProbabilities(first: number, second: number): number[] {
  const targets = KEYS.get(second) ?? [];
  return HANDS.map((hand) => {
    let highest = 0;
    for (const from of KEYS.get(first) ?? []) {
      for (const to of targets) highest = Math.max(highest, probabilityOf(hand, from, to));
    }
    return highest;
  });
}
