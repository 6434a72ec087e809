import { InputError } from "../files/input-error.ts";
import type { Language } from "../language/language.ts";
import { loadLanguage } from "../language/load.ts";
import type { Reading, Setting } from "../methods/method.ts";
import type { Response } from "../rubric/response.ts";
import { languageOf, languagesOf } from "../rubric/rubric.ts";
import type { Rubric } from "../rubric/schema.ts";
import { withoutPadding } from "./flags/essays/padding.ts";

/** The most UTF-16 units in a response: some 150,000 words. */
export const LONGEST_TEXT = 1_000_000;

export async function loadSetting(rubric: Rubric): Promise<Setting> {
  const languages = new Map<string, Language>();
  for (const tag of languagesOf(rubric)) languages.set(tag, await loadLanguage(tag));
  return { rubric, languages };
}

/** Checks a response and tokenises it, leaving behind all that must not reach a model. */
export function readResponse({ rubric, languages }: Setting, { id, item, text }: Response): Reading {
  if (!Object.hasOwn(rubric.items, item)) {
    const known = Object.keys(rubric.items).join(", ");
    throw new InputError(`Response "${id}": the item "${item}" is not in the rubric (${known}).`);
  }
  if (typeof text !== "string") throw new InputError(`Response "${id}": its text must be a string.`);
  if (text.length > LONGEST_TEXT) {
    throw new InputError(
      `Response "${id}": it has ${text.length} characters, and the limit is ${LONGEST_TEXT}.`,
    );
  }
  return { item, text, sentences: (languages.get(languageOf(rubric, item)) as Language).tokenize(text) };
}

/** Equal for texts that differ only in case, spacing, punctuation, vowel marks or markup. */
export function wordingOf({ sentences }: Reading): string {
  const forms: string[] = [];
  for (const { words } of sentences) {
    for (const { form, kind } of words) if (kind !== "punctuation") forms.push(form);
  }
  return forms.join(" ");
}

/** What a method sees: of an essay, only what is left without its padding, which so cannot raise a score. */
export function whatCounts({ rubric, languages }: Setting, reading: Reading): Reading {
  const { kind, prompt } = rubric.items[reading.item];
  if (kind !== "essay") return reading;
  const language = languages.get(languageOf(rubric, reading.item)) as Language;
  const given = prompt === undefined ? undefined : language.tokenize(prompt);
  return { ...reading, ...withoutPadding(reading, language, given) };
}

export function isBlank({ sentences }: Reading): boolean {
  return sentences.every(({ words }) => words.every(({ kind }) => kind === "punctuation"));
}
