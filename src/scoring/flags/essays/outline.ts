import { hashText } from "../../../language/hash.ts";
import type { Language, Sentence } from "../../../language/language.ts";
import { cueOf, ENDING, OPENING, WORD } from "./cue.ts";

/** An essay, reduced to what its topic and its order are judged by. */
export interface Outline {
  /** For each sentence: the cues of its words, of how it opens and of how it ends. */
  readonly cues: readonly (readonly number[])[];
  /** For the stem of each content word: the sentence of each occurrence, in order. */
  readonly mentions: ReadonlyMap<string, readonly number[]>;
  /** The number of content words. */
  readonly length: number;
}

const OPENING_WORDS = 2;
const LONGEST_TITLE = 12;
const DIGIT = /\d/;
/** Bounds memory when essays keep bringing new words. */
const MOST_REMEMBERED = 200_000;

/** The lines at the top that hold a name, a date or a title are short, and end without a mark. */
function withoutHeading(sentences: readonly Sentence[]): readonly Sentence[] {
  const first = sentences.findIndex(
    ({ words }) => words.length > LONGEST_TITLE || words[words.length - 1].kind === "punctuation",
  );
  return first > 0 ? sentences.slice(first) : sentences;
}

/** All that is asked of a word, worked out once. */
interface Term {
  readonly hash: number;
  readonly cue: number;
  /** Absent for a function word or a number. */
  readonly stem?: Stem;
}

/** A stem, with its places in the last essay that had it, which saves a look-up at each occurrence. */
interface Stem {
  readonly text: string;
  essay: number;
  places: number[];
}

/** Makes a function that outlines the essays of one language. */
export function createOutliner(language: Language): (sentences: readonly Sentence[]) => Outline {
  const terms = new Map<string, Term>();
  const stems = new Map<string, Stem>();
  // Made on first use, since most rubrics have no essays.
  let stemmer: ((form: string) => string) | undefined;
  let essay = 0;

  function stemOf(form: string): Stem | undefined {
    if (language.isStopWord(form) || language.isNegation(form) || DIGIT.test(form)) return undefined;
    stemmer ??= language.stemmer();
    const text = stemmer(form);
    const stem = stems.get(text) ?? { text, essay: 0, places: [] };
    stems.set(text, stem);
    return stem;
  }

  function learnTerm(form: string): Term {
    const hash = hashText(form);
    const term = { hash, cue: cueOf(WORD, hash), stem: stemOf(form) };
    terms.set(form, term);
    return term;
  }

  return (sentences) => {
    if (terms.size > MOST_REMEMBERED) for (const known of [terms, stems]) known.clear();
    essay++;
    const cues: number[][] = [];
    const mentions = new Map<string, number[]>();
    let length = 0;
    for (const { words } of withoutHeading(sentences)) {
      const own: number[] = [];
      let opening = 0;
      let read = 0;
      for (const { form, kind } of words) {
        if (kind === "punctuation") continue;
        const { hash, cue, stem } = terms.get(form) ?? learnTerm(form);
        own.push(cue);
        if (read++ < OPENING_WORDS) {
          opening = cueOf(OPENING, opening, hash);
          own.push(opening);
        }
        if (stem === undefined) continue;
        length++;
        if (stem.essay === essay) stem.places.push(cues.length);
        else {
          stem.essay = essay;
          stem.places = [cues.length];
          mentions.set(stem.text, stem.places);
        }
      }
      if (read === 0) continue;
      const last = words[words.length - 1];
      own.push(cueOf(ENDING, last.kind === "punctuation" ? hashText(last.form) : 0));
      cues.push(own);
    }
    return { cues, mentions, length };
  };
}
