import { countOf, deviation, mean, meanOf, shareOf } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import type { Essay, Passage, WordType } from "../essay/essay.ts";
import { distinctWords } from "./descriptive.ts";

/** The values that are known, in one pass. */
function known(words: readonly WordType[], value: (word: WordType) => number): number[] {
  const values: number[] = [];
  for (const word of words) {
    const found = value(word);
    if (!Number.isNaN(found)) values.push(found);
  }
  return values;
}

function rarest({ words }: Passage): number {
  let least = Number.POSITIVE_INFINITY;
  for (const { frequency } of words) if (frequency < least) least = frequency;
  return Number.isFinite(least) ? least : Number.NaN;
}

const types = shared((e) => known(distinctWords(e), ({ frequency }) => frequency));
const contentTokens = shared((e) =>
  known(e.words, ({ stem, frequency }) => (stem >= 0 ? frequency : Number.NaN)),
);
const listed = shared((e) => known(distinctWords(e), ({ entry }) => entry?.size ?? Number.NaN));
const contentTerms = shared((e) => e.terms.filter(({ senses }) => senses > 0));
const depthOf =
  (part: string) =>
  (e: Essay): number =>
    meanOf(contentTerms(e), ({ tag, depth }) => (tag === part ? depth : Number.NaN));

export const VOCABULARY: readonly Index[] = define("vocabulary", "english", [
  [
    "word_frequency",
    "Word frequency",
    "Mean Zipf frequency in SUBTLEX-US of the dictionary words: 3 is once in a million, 6 once in a thousand.",
    (e) => meanOf(e.words, ({ frequency }) => frequency),
  ],
  [
    "content_word_frequency",
    "Frequency of content words",
    "The same, without stop words.",
    (e) => mean(contentTokens(e)),
  ],
  [
    "content_word_frequency_sd",
    "Spread of word frequency",
    "Standard deviation of those frequencies.",
    (e) => deviation(contentTokens(e)),
  ],
  [
    "distinct_word_frequency",
    "Frequency of the different words",
    "Mean Zipf frequency, with each word counted once.",
    (e) => mean(types(e)),
  ],
  [
    "rarest_word_frequency",
    "Frequency of a sentence's rarest word",
    "Its mean over the sentences.",
    (e) => meanOf(e.sentences, rarest),
  ],
  [
    "uncommon_words",
    "Uncommon words",
    "Different dictionary words of Zipf frequency under 4.",
    (e) => countOf(types(e), (zipf) => zipf < 4),
  ],
  [
    "uncommon_word_share",
    "Share of uncommon words",
    "Their share of the different dictionary words.",
    (e) => shareOf(types(e), (zipf) => zipf < 4),
  ],
  [
    "rare_words",
    "Rare words",
    "Different dictionary words of Zipf frequency under 3.",
    (e) => countOf(types(e), (zipf) => zipf < 3),
  ],
  [
    "rare_word_share",
    "Share of rare words",
    "Their share of the different dictionary words.",
    (e) => shareOf(types(e), (zipf) => zipf < 3),
  ],
  [
    "correct_words",
    "Different words spelled correctly",
    "Different words that are in the dictionary.",
    (e) => listed(e).length,
  ],
  [
    "basic_word_share",
    "Share of basic words",
    "Share of those that are in SCOWL's smallest list, of about 4,000 forms.",
    (e) => shareOf(listed(e), (size) => size === 10),
  ],
  [
    "polysemy",
    "Polysemy",
    "Mean WordNet senses of a content word, in its part of speech.",
    (e) => meanOf(contentTerms(e), ({ senses }) => senses),
  ],
  [
    "noun_hypernymy",
    "Specificity of nouns",
    "Mean steps from a noun up to WordNet's root, with senses weighted by use.",
    depthOf("NOUN"),
  ],
  ["verb_hypernymy", "Specificity of verbs", "The same for verbs.", depthOf("VERB")],
  [
    "concreteness",
    "Concreteness",
    "Mean share of a noun's uses that WordNet puts under *physical entity*.",
    (e) => meanOf(contentTerms(e), ({ concreteness }) => concreteness),
  ],
]);
