import type { Language } from "../../language/language.ts";
import { languageOf } from "../../rubric/rubric.ts";
import type { Rubric } from "../../rubric/schema.ts";
import { Lexicon } from "./lexicon.ts";

/** The loaded language with a tag. A missing one is the caller's mistake, not the user's. */
export function loadedLanguage(languages: ReadonlyMap<string, Language>, tag: string): Language {
  const language = languages.get(tag);
  if (language === undefined) throw new Error(`The rubric's language "${tag}" was not loaded.`);
  return language;
}

/** A lexicon that knows the words of the prompts and references of the items in one language. */
export function rubricLexicon(rubric: Rubric, tag: string, language: Language): Lexicon {
  const lexicon = new Lexicon(language, tag);
  for (const [name, { prompt = "", references }] of Object.entries(rubric.items)) {
    if (languageOf(rubric, name) !== tag) continue;
    for (const text of [prompt, ...references]) {
      for (const word of lexicon.read(language.tokenize(text)).words) word.inRubric = true;
    }
  }
  return lexicon;
}
