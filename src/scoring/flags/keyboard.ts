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

const ANYWHERE = HANDS.map(({ next, near, row }) => Math.log((1 - next - near - row) / 26));

function movesOf(rows: readonly string[]): [number, number[]][] {
  const keys = rows
    .flatMap((letters, row) => [...fold(letters)].map((letter, column) => ({ letter, row, column })))
    .filter(({ letter }) => letter !== " ");
  // Folding puts a Hebrew letter and its final form on two keys.
  const moves = new Map<number, number[]>();
  for (const from of keys) {
    for (const to of keys) {
      const across = Math.abs(from.column - to.column);
      const down = Math.abs(from.row - to.row);
      if (down > 1 || (down === 1 && across > 1)) continue;
      const move = from.letter.charCodeAt(0) * 0x1000 + to.letter.charCodeAt(0);
      const logs = HANDS.map(({ next, near, row }, hand) => {
        const inRow = down === 0 ? row / 9 + (across === 1 ? next / 2 : 0) : 0;
        const probability = inRow + (across <= 1 ? near / 7 : 0) + Math.exp(ANYWHERE[hand]);
        return Math.max(Math.log(probability), moves.get(move)?.[hand] ?? -Infinity);
      });
      moves.set(move, logs);
    }
  }
  return [...moves];
}

const KEYS = new Set([...fold(LAYOUTS.flat().join("").replaceAll(" ", ""))].map((key) => key.charCodeAt(0)));

/** Whether a folded letter is on a keyboard that we know. */
export function isOnKeyboard(code: number): boolean {
  return KEYS.has(code);
}

let moves: ReadonlyMap<number, readonly number[]> | undefined;

/** For each way of mashing, the log probability of one folded letter after another. */
export function mashingOdds(first: number, second: number): readonly number[] {
  moves ??= new Map(LAYOUTS.flatMap(movesOf));
  return moves.get(first * 0x1000 + second) ?? ANYWHERE;
}
