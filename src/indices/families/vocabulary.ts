import { countOf, deviation, mean, meanOf, shareOf, smallest } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import { type Essay, ROLE, type WordType } from "../essay/essay.ts";
import { distinctWords } from "./descriptive.ts";

const zipfOf = ({ frequency }: WordType): number => frequency;
const zipfs = (words: readonly WordType[]): number[] => words.map(zipfOf).filter((zipf) => zipf > 0);
const isContent = ({ stem }: WordType): boolean => stem >= 0;

const tokens = shared((e) => zipfs(e.words));
const types = shared((e) => zipfs(distinctWords(e)));
const contentTokens = shared((e) => zipfs(e.words.filter(isContent)));
const listed = shared((e) =>
  distinctWords(e)
    .map(({ entry }) => entry?.size ?? Number.NaN)
    .filter((size) => size > 0),
);
const depthOf =
  (part: string) =>
  (e: Essay): number =>
    meanOf(e.terms, ({ tag, entry }) => (tag === part && entry ? entry.depth[part] : Number.NaN));

export const VOCABULARY: readonly Index[] = define("vocabulary", "english", [
  [
    "word_frequency",
    "Word frequency",
    "Mean Zipf frequency in SUBTLEX-US of the dictionary words: 3 is once in a million, 6 once in a thousand.",
    (e) => mean(tokens(e)),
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
    (e) => meanOf(e.sentences, ({ words }) => smallest(words.map(zipfOf))),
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
    (e) =>
      meanOf(
        e.terms,
        ({ roles, tag, entry }) => (roles & ROLE.content ? entry?.senses[tag] : undefined) ?? Number.NaN,
      ),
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
    (e) => meanOf(e.terms, ({ tag, entry }) => (tag === "NOUN" && entry ? entry.concreteness : Number.NaN)),
  ],
]);
