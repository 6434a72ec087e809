/** Pupils drop and misplace apostrophes, so `dont` is `don't` and `cell's` is `cells`. */
export function foldEnglish(word: string): string {
  return word.toLowerCase().replaceAll("'", "");
}
