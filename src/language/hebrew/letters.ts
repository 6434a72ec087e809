const FINALS = /[ךםןףץ]/g;
const LAST_MEDIAL = /(?<=[א-ת])[כמנפצ]$/;

// Unicode puts each final letter just before its ordinary form.
const shift = (letter: string, by: number): string => String.fromCharCode(letter.charCodeAt(0) + by);

/** Writes every final letter in its ordinary form, so that a stem reads the same under any suffix. */
export function withoutFinalLetters(word: string): string {
  return word.replace(FINALS, (letter) => shift(letter, 1));
}

/** Puts a final letter at the end of a word and nowhere else. Acronyms and lone letters take none. */
export function withFinalLetter(word: string): string {
  return withoutFinalLetters(word).replace(LAST_MEDIAL, (letter) => shift(letter, -1));
}

/** A run of the one-letter words that are written joined to the next word, in their grammatical order. */
export const PREFIXES = /^(?=.)ו?(?:[כמ]?ש|ה(?=[בל]))?(?:[בלמ]?כ|[בלמ])?ה?$/;
