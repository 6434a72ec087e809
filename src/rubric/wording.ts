import type { Wording } from "./schema.ts";

/** The language of a tag, without its region or script: `he` for `he-IL` and for `iw`. */
export function baseLanguage(tag: string): string {
  return new Intl.Locale(tag).language;
}

/**
 * A rubric's text for readers of one language, or undefined if it has none. A plain text is taken to be in
 * that language. Otherwise the exact tag wins over another variety of the language.
 */
export function wordingIn(wording: Wording | undefined, tag: string): string | undefined {
  if (typeof wording !== "object") return wording?.trim() || undefined;
  const key =
    tag in wording ? tag : Object.keys(wording).find((key) => baseLanguage(key) === baseLanguage(tag));
  return key === undefined ? undefined : wordingIn(wording[key], tag);
}
