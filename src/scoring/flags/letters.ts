import type { Token } from "./lexicon.ts";
import { PAIR_BASE, PairTable } from "./pair-table.ts";
import { FEWEST_ANSWERS } from "./profile.ts";

/** Rough percentages of letters in running text, for a script that the class has not shown us. */
const PERCENTAGES: Readonly<Record<string, number>> = {
  ...{ e: 12, a: 8.5, t: 8, i: 7.5, o: 7.5, n: 7, s: 6.5, r: 6.5, l: 4.5, h: 4, c: 3.7, d: 3.7, u: 3.3 },
  ...{
    m: 2.8,
    p: 2.5,
    g: 2.1,
    y: 1.7,
    f: 1.6,
    b: 1.6,
    w: 1.1,
    v: 1.1,
    k: 0.9,
    x: 0.3,
    z: 0.3,
    j: 0.25,
    q: 0.2,
  },
  ...{ י: 11.5, ו: 10.5, ה: 8.5, מ: 8, ל: 7, ר: 6, ת: 5.5, א: 5.3, ב: 5, ש: 4.5, נ: 4.2, ע: 3, כ: 3 },
  ...{ ד: 2.7, ח: 2.4, פ: 2.2, ק: 2.2, ס: 1.6, צ: 1.4, ג: 1.4, ט: 1.3, ז: 0.9 },
};
const SHARES = new Map(
  Object.entries(PERCENTAGES).map(([letter, part]) => [letter.charCodeAt(0), part / 100]),
);
const VOWELS = new Set([..."aeiouy"].map((letter) => letter.charCodeAt(0)));

/** The share of a letter in an alphabet of which we know nothing. */
const EVEN_SHARE = 1 / 27;
const PRIOR = 30;
/** In a pair, the mark for "any letter": it holds the first letter's total. */
const ANY = 0;

/** Whether a UTF-16 code unit is small enough to count. The alphabets are; Chinese characters are not. */
function isCountable(code: number): boolean {
  return code >= 0x61 && code < PAIR_BASE;
}

/** Counts neighbouring letters, once for each different word, so that common words do not drown the rest. */
export function countLetters(words: readonly Token[]): number[] {
  const letters = words.reduce((sum, { folded }) => sum + folded.length, 0);
  const table = new PairTable(2 * letters);
  words.forEach(({ folded }, word) => {
    for (let at = 1; at < folded.length; at++) {
      const first = folded.charCodeAt(at - 1);
      const second = folded.charCodeAt(at);
      if (!isCountable(first) || !isCountable(second)) continue;
      table.add(first, second, word);
      table.add(first, ANY, word);
    }
  });
  return table.pack(FEWEST_ANSWERS);
}

function expectedShare(first: number, second: number): number {
  const share = SHARES.get(second) ?? EVEN_SHARE;
  if (first > 0x7a || second > 0x7a) return share;
  // In the Latin script vowels and consonants tend to alternate.
  if (VOWELS.has(first)) return share * (VOWELS.has(second) ? 0.45 : 1.37);
  return share * (VOWELS.has(second) ? 1.5 : 0.66);
}

/** Makes a function that gives the probability of a letter after another in the class's words. */
export function createLetterModel(packed: readonly number[]): (first: number, second: number) => number {
  const table = PairTable.unpack(packed);
  return (first, second) =>
    (table.count(first, second) + PRIOR * expectedShare(first, second)) / (table.count(first, ANY) + PRIOR);
}
