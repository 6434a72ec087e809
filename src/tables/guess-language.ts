/** A common language wins if it trails the best by at most this share of what the median language does. */
const CLOSE = 0.45;

/**
 * The BCP 47 tag of a text's language, or undefined if it has no letters. Terms such as ATP do not make Hebrew
 * English.
 *
 * @example
 * await guessLanguage("פחות ATP נוצר בתאים"); // "he"
 */
export async function guessLanguage(sample: string): Promise<string | undefined> {
  const text = sample.replace(/<\/?[a-z][^<>]*>|&#?\w+;|@[A-Z]+\d*/g, " ");
  const countOf = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const letters = countOf(/\p{L}/gu);
  if (letters === 0) return undefined;
  // The detector's small edition does not know Hebrew, whose script is enough.
  if (countOf(/(?=\p{L})\p{Script=Hebrew}/gu) > letters / 4) return "he";
  const { francAll } = await import("franc-min");
  const ranked = francAll(text, { minLength: 1 });
  // A few words say little, so a common language that comes close wins over a rare one.
  // Scores crowd towards 1 as a text grows or repeats itself, so closeness is relative to their spread.
  const close = 1 - CLOSE * (1 - ranked[ranked.length >> 1][1]);
  const [code] =
    ranked.find(([code, score]) => (code === "eng" || code === "arb") && score >= close) ?? ranked[0];
  return code === "und" ? undefined : new Intl.Locale(code).language;
}
