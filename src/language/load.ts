import { InputError } from "../files/input-error.ts";
import { defineLanguage, type LanguageParts } from "./define.ts";
import type { Language } from "./language.ts";

const FOLDERS = new Map<string, () => Promise<LanguageParts>>([
  ["ar", async () => (await import("./arabic/arabic.ts")).arabic],
  ["en", async () => (await import("./english/english.ts")).english],
  ["he", async () => (await import("./hebrew/hebrew.ts")).loadHebrew()],
  ["tr", async () => (await import("./turkish/turkish.ts")).turkish],
]);
const RETIRED_CODES = new Map([
  ["iw", "he"],
  ["in", "id"],
  ["ji", "yi"],
  ["heb", "he"],
  ["eng", "en"],
  ["ara", "ar"],
  ["tur", "tr"],
]);
const LANGUAGE_TAG = /^([a-z]{2,3})(?:[-_][a-z\d]{1,8})*$/;

const loaded = new Map<string, Promise<Language>>();

/**
 * Loads a language by its BCP 47 tag, once. Region and script make no difference, and a language that
 * has no folder of its own still gets sentences and words.
 *
 * @example
 * const hebrew = await loadLanguage("he-IL");
 * hebrew.tokenize("פחות חמצן מגיע לתאים.")[0].words.length; // 5
 */
export async function loadLanguage(tag: string): Promise<Language> {
  const primary = LANGUAGE_TAG.exec(tag.trim().toLowerCase())?.[1];
  if (!primary) throw new InputError(`"${tag}" is not a language tag. Use one such as he, en or pt-BR.`);
  const code = RETIRED_CODES.get(primary) ?? primary;
  let language = loaded.get(code);
  if (!language) {
    const parts = FOLDERS.get(code)?.() ?? import("./other/other.ts").then((other) => other.loadOther(code));
    language = parts.then((found) => defineLanguage(code, found));
    loaded.set(code, language);
  }
  return language;
}
