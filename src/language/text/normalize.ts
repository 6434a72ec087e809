import { withFinalLetter } from "../hebrew/letters.ts";
import type { Orthography } from "./orthography.ts";

// Maqaf, paseq and sof pasuq lie among the Hebrew points, but they are punctuation and not marks.
const OPTIONAL_MARKS =
  /(?=\p{M})[\u0591-\u05c7\u0610-\u06ed\ufb1e]|[\p{Cf}\p{VS}\p{Emoji_Modifier}\u0640\s]/gu;
const SINGLE_QUOTES = /[‘’‚‛ʼʻ`´′׳]/g;
const DOUBLE_QUOTES = /[“”„‟″״]|''/g;
const DASHES = /[\u05be\u2010-\u2015\u2212]/g;
const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const CAPITALISED = /^[A-Za-z\d]*$/;
const HEBREW_LETTER = /[א-ת]/;

/** Removes what a writer may add or leave out at will, and unifies look-alike characters. Keeps case. */
export function plainSpelling(typed: string): string {
  return typed
    .replace(SINGLE_QUOTES, "'")
    .replace(DOUBLE_QUOTES, '"')
    .normalize("NFKC")
    .replace(OPTIONAL_MARKS, "")
    .replace(DASHES, "-")
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) & 15));
}

/**
 * The form under which a word is matched.
 *
 * @example
 * normalize("CO₂"); // "co2"
 * normalize("וִויסוּת"); // "ויסות"
 */
export function normalize(typed: string, { fold }: Orthography = {}): string {
  const plain = CAPITALISED.test(typed) ? typed : plainSpelling(typed);
  if (HEBREW_LETTER.test(plain)) return withFinalLetter(plain.replace(/וו+/g, "ו"));
  return fold ? fold(plain) : plain.toLowerCase();
}

const REMEMBERED_WORDS = 50_000;

/** `normalize` with a bounded memory: it is the tokenizer's slowest step, and words recur. */
export function normalizer(orthography: Orthography): (typed: string) => string {
  const forms = new Map<string, string>();
  return (typed) => {
    let form = forms.get(typed);
    if (form === undefined) {
      if (forms.size === REMEMBERED_WORDS) forms.clear();
      // A slice keeps its whole text alive in V8, so the memory holds a copy.
      const copy = typed.split("").join("");
      form = normalize(copy, orthography);
      forms.set(copy, form);
    }
    return form;
  };
}
