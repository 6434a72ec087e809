import { shared } from "../definition.ts";
import type { WordType } from "./essay.ts";

/** Contractions that are no word without their apostrophe. */
const CONTRACTION =
  /^(?:(?:ai|are|ca|could|did|do|does|had|has|have|is|must|need|should|was|were|wo|would)nt|im|ive|(?:you|they)(?:re|ve|ll|d)|weve|(?:that|there|what|he|she)s|(?:would|could|should)ve)$/;
const CLITIC = /['’‘`´](?:s|d|m|ll|re|ve|clock)$/i;
const APOSTROPHE = /['’‘`´]/;
/** Abbreviations, and words that are newer than the dictionary. */
const ACCEPTED = new Set(
  `mr mrs ms dr etc eg ie vs pm tv ok internet online offline website websites webpage webcam email emails emailed
  emailing app apps wifi smartphone smartphones cellphone cellphones texting texted driverless ipod ipad iphone`.split(
    /\s+/,
  ),
);

export interface Spelling {
  readonly misspelled: readonly WordType[];
  readonly missingApostrophes: number;
  readonly contractions: number;
  readonly uncapitalisedNames: number;
}

/** Checks English words against the dictionary. What has digits, or a capital inside a sentence, is let pass. */
export const spellingOf = shared(({ sentences }): Spelling => {
  const misspelled: WordType[] = [];
  let missingApostrophes = 0;
  let contractions = 0;
  let uncapitalisedNames = 0;
  for (const { words, typed } of sentences) {
    // Where every letter is a capital, capitals say nothing of names.
    const hasLowerCase = typed.some((word) => word !== word.toUpperCase());
    for (let at = 0; at < words.length; at++) {
      const { form, entry, letters } = words[at];
      if (typed[at].length > form.length && APOSTROPHE.test(typed[at])) {
        if (CONTRACTION.test(form) || CLITIC.test(typed[at])) contractions++;
        else if (!entry && letters > 0) misspelled.push(words[at]);
      } else if (form === "cant" || form === "wont") missingApostrophes++;
      else if ((entry && entry.size > 0) || !(letters > 1) || ACCEPTED.has(form)) continue;
      else if (CONTRACTION.test(form)) missingApostrophes++;
      else if (entry) uncapitalisedNames += Number(typed[at] === form);
      else if (at === 0 || !hasLowerCase || typed[at][0] === form[0]) misspelled.push(words[at]);
    }
  }
  return { misspelled, missingApostrophes, contractions, uncapitalisedNames };
});
