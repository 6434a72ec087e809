const FINALS = /[ךםןףץ]/g;
const LAST_MEDIAL = /(?<=[א-ת])[כמנפצ]$/;

// Unicode puts each final letter just before its ordinary form.
const shift = (letter: string, by: number): string => String.fromCharCode(letter.charCodeAt(0) + by);

/** Writes every final letter in its ordinary form, so that a stem reads the same under any suffix. */
export function withoutFinalLetters(word: string): string {
  return word.replace(FINALS, (letter) => shift(letter, 1));
}

/** Puts a final letter at the end of a word and nowhere else. Acronyms take none, and a lone letter stays. */
export function withFinalLetter(word: string): string {
  if (word.length === 1) return word;
  return withoutFinalLetters(word).replace(LAST_MEDIAL, (letter) => shift(letter, -1));
}

/** A run of the one-letter words that are written joined to the next word, in their grammatical order. */
export const PREFIXES = /^(?=.)ו?(?:[כמ]?ש)?(?:[בלמ]?כ|[בל]|מ?ה|מ)?$/;

/** "To about", "in about": these stand only before numbers, so לכלב is never לכ and לב. */
const BEFORE_NUMBERS = /[בלמ]כ$/;
const prefixRuns = new Map<string, boolean>();

/** Each length at which a word could divide into prefixes and a rest, beginning with 0. */
export function prefixLengths(word: string): number[] {
  const lengths = [0];
  for (let length = 1; length < word.length && "והבלכמש".includes(word[length - 1]); length++) {
    const run = word.slice(0, length);
    if (!prefixRuns.has(run)) prefixRuns.set(run, PREFIXES.test(run) && !BEFORE_NUMBERS.test(run));
    if (!prefixRuns.get(run)) break;
    lengths.push(length);
  }
  return lengths;
}
