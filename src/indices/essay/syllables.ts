/** Vowel groups that are silent: the e of make, makes, walked and lately. */
const SILENT =
  /(?:[^aeiouyl]|[aeiouyl]l)e$|[^aeiouytd]ed$|(?:[^aeiouyscgxzhl]|[aeiouy]l|th)es$|[aeiouy][^aeiouy]e(?=ly$|ment|ful|less|ness|thing|times?$)|[gq]ues?$/g;
/** Vowel groups of two syllables, as in media, video, usual and going, and the m of prism. */
const DOUBLE =
  /[^cst]i[ao]|[^gp]eo|[^gq]ua|[aeiouy]ing$|iet|ien(?=ce)|iu|ie(?=r$|st$)|dea(?=s?$)|rea(?=s?$|t[ei]|ct|li)|sms?$/g;

/**
 * Estimates the syllables of a lower-case English word from its spelling.
 *
 * @example
 * countSyllables("tables"); // 2
 */
export function countSyllables(word: string): number {
  const count = (pattern: RegExp): number => word.match(pattern)?.length ?? 0;
  return Math.max(1, count(/[aeiouy]+/g) - count(SILENT) + count(DOUBLE));
}
