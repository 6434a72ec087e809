import type { Morpheme } from "../../language.ts";
import { normalize } from "../../text/normalize.ts";
import { withFinalLetter, withoutFinalLetters } from "../letters.ts";
import type { Tag } from "./lexicon.ts";
import type { Reading } from "./readings.ts";

const PREFIX = /[כמ]ש|./g;
const PREFIX_TAGS: Readonly<Record<string, Tag>> = {
  ו: "CCONJ",
  ה: "DET",
  ש: "SCONJ",
  כש: "SCONJ",
  מש: "SCONJ",
};

/** The morphemes of a run of prefixes that stands before a word with this tag. */
export function prefixMorphemes(prefixes: string, host: Tag): Morpheme[] {
  return (prefixes.match(PREFIX) ?? []).map((form) => {
    let partOfSpeech = PREFIX_TAGS[form] ?? "ADP";
    // Before a participle ה means "that", and before a number כ means "about".
    if (form === "ה" && (host === "VERB" || host === "AUX")) partOfSpeech = "SCONJ";
    if (form === "כ" && host === "NUM") partOfSpeech = "ADV";
    return { form, lemma: form, partOfSpeech, surface: form };
  });
}

/** Cuts a word where a reading says. `plain` is its `plainSpelling`, which the reading's lengths count. */
export function morphemesOf(typed: string, plain: string, reading: Reading): Morpheme[] {
  const { prefixLength, suffixLength, tag } = reading;
  const stemEnd = plain.length - suffixLength;
  const stem = plain.slice(prefixLength, stemEnd);
  const lemma = spellLemma(reading, stem);
  const morphemes = prefixMorphemes(plain.slice(0, prefixLength), tag);
  morphemes.push({ form: normalize(stem), lemma, partOfSpeech: tag, surface: stem });
  if (suffixLength > 0) {
    const surface = plain.slice(stemEnd);
    morphemes.push({ form: normalize(surface), lemma: "הוא", partOfSpeech: "PRON", surface });
  }
  return typed === plain ? morphemes : respell(morphemes, typed);
}

function spellLemma({ lemma, suffixLength, tag }: Reading, stem: string): string {
  // As typed, a foreign word keeps its last פ and an acronym its choice of final letter.
  const spelled = suffixLength === 0 && lemma === withoutFinalLetters(stem) ? stem : withFinalLetter(lemma);
  // An initial ו is doubled only after a prefix.
  return tag === "PROPN" ? spelled : spelled.replace(/^וו(?=.)/, "ו");
}

/** Gives each morpheme its letters as typed, with their vowel points and their kind of quotes. */
function respell(morphemes: readonly Morpheme[], typed: string): Morpheme[] {
  const letters = typed.match(/(?:['׳’]{2}|\P{M})[\p{M}\p{Cf}]*/gu) ?? [];
  let at = 0;
  return morphemes.map((morpheme, index) => {
    const from = at;
    at = index === morphemes.length - 1 ? letters.length : at + (morpheme.surface?.length ?? 0);
    return { ...morpheme, surface: letters.slice(from, at).join("") || morpheme.surface };
  });
}
