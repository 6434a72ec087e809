import { mean, shareOf } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import type { Essay } from "../essay/essay.ts";
import { wordLengths, wordSyllables } from "./descriptive.ts";

const sentenceLength = (e: Essay): number => e.words.length / e.sentences.length;
const letters = shared((e) => mean(wordLengths(e)));
const syllables = shared((e) => mean(wordSyllables(e)));
const polysyllables = shared((e) => shareOf(wordSyllables(e), (n) => n >= 3));

export const READABILITY: readonly Index[] = [
  ...define("readability", undefined, [
    [
      "lix",
      "LIX",
      "Sentence length + 100 × share of long words.",
      (e) => sentenceLength(e) + 100 * shareOf(wordLengths(e), (n) => n >= 7),
    ],
  ]),
  ...define("readability", "english", [
    [
      "flesch_reading_ease",
      "Flesch reading ease",
      "206.835 − 1.015 × sentence length − 84.6 × syllables in a word.",
      (e) => 206.835 - 1.015 * sentenceLength(e) - 84.6 * syllables(e),
    ],
    [
      "flesch_kincaid_grade",
      "Flesch-Kincaid grade",
      "0.39 × sentence length + 11.8 × syllables in a word − 15.59.",
      (e) => 0.39 * sentenceLength(e) + 11.8 * syllables(e) - 15.59,
    ],
    [
      "gunning_fog",
      "Gunning fog",
      "0.4 × (sentence length + 100 × share of polysyllables).",
      (e) => 0.4 * (sentenceLength(e) + 100 * polysyllables(e)),
    ],
    [
      "smog",
      "SMOG grade",
      "1.043 × √(polysyllables in 30 sentences) + 3.1291.",
      (e) => 1.043 * Math.sqrt(30 * sentenceLength(e) * polysyllables(e)) + 3.1291,
    ],
    [
      "coleman_liau",
      "Coleman-Liau index",
      "5.88 × word length − 29.6 ÷ sentence length − 15.8.",
      (e) => 5.88 * letters(e) - 29.6 / sentenceLength(e) - 15.8,
    ],
    [
      "automated_readability",
      "Automated readability index",
      "4.71 × word length + 0.5 × sentence length − 21.43.",
      (e) => 4.71 * letters(e) + 0.5 * sentenceLength(e) - 21.43,
    ],
  ]),
];
