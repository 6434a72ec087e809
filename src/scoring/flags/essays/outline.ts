import type { Language, Sentence } from "../../../language/language.ts";

/** An essay, reduced to what its topic and its order are judged by. */
export interface Outline {
  /** For each sentence: its words, and a mark for how it opens and one for how it ends. */
  readonly cues: readonly (readonly string[])[];
  /** For the stem of each content word: the sentence of each occurrence, in order. */
  readonly mentions: ReadonlyMap<string, readonly number[]>;
  /** The number of content words. */
  readonly length: number;
}

/** Starts the cue for a sentence's first word or words. */
export const OPENING = "^";
const ENDING = "$";
const DIGIT = /\d/;
/** Bounds memory when essays keep bringing new words. */
const MOST_REMEMBERED = 200_000;

/** Makes a function that outlines the essays of one language. */
export function createOutliner(language: Language): (sentences: readonly Sentence[]) => Outline {
  // Made on first use, since most rubrics have no essays.
  let stemmer: ((form: string) => string) | undefined;
  // One string for each word also saves hashing it at each later look-up.
  const terms = new Map<string, { form: string; stem: string | undefined }>();
  const learnTerm = (form: string): { form: string; stem: string | undefined } => {
    stemmer ??= language.stemmer();
    const isContent = !language.isStopWord(form) && !language.isNegation(form) && !DIGIT.test(form);
    const term = { form, stem: isContent ? stemmer(form) : undefined };
    terms.set(form, term);
    return term;
  };
  return (sentences) => {
    if (terms.size > MOST_REMEMBERED) terms.clear();
    const cues: string[][] = [];
    const mentions = new Map<string, number[]>();
    let length = 0;
    for (const { words } of sentences) {
      const forms: string[] = [];
      for (const word of words) {
        if (word.kind === "punctuation") continue;
        const { form, stem } = terms.get(word.form) ?? learnTerm(word.form);
        forms.push(form);
        if (stem === undefined) continue;
        length++;
        if (!mentions.get(stem)?.push(cues.length)) mentions.set(stem, [cues.length]);
      }
      if (forms.length === 0) continue;
      const last = words[words.length - 1];
      if (forms.length > 1) forms.push(`${OPENING}${forms[0]} ${forms[1]}`);
      forms.push(OPENING + forms[0], ENDING + (last.kind === "punctuation" ? last.form : ""));
      cues.push(forms);
    }
    return { cues, mentions, length };
  };
}
