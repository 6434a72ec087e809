import { countOf, largest, shareOf } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import { type Essay, ROLE } from "../essay/essay.ts";
import { distinctWords } from "./descriptive.ts";
import { hdd, mattr, mtld, pairUp, type Tokens, toTokens, typeTokenRatio } from "./diversity-measures.ts";

/** Numbers and numbered placeholders would pass for variety, so they are left out. */
const lemmasIn = (role: number): ((essay: Essay) => Tokens) =>
  shared((e) =>
    toTokens(e.terms.filter(({ roles, hasDigits }) => roles & role && !hasDigits).map(({ lemma }) => lemma)),
  );
const all = lemmasIn(ROLE.any);
const content = lemmasIn(ROLE.content);
const grammatical = lemmasIn(ROLE.function);
const nouns = lemmasIn(ROLE.noun);
const verbs = lemmasIn(ROLE.verb);
const adjectives = lemmasIn(ROLE.adjective);
const bigrams = shared((e) => pairUp(all(e), all(e), 1));
const trigrams = shared((e) => pairUp(bigrams(e), all(e), 2));
const rootRatio = ({ ids, counts }: Tokens): number => counts.length / Math.sqrt(ids.length);

export const DIVERSITY: readonly Index[] = [
  ...define("diversity", undefined, [
    ["distinct_words", "Different words", "Different normalised words.", (e) => distinctWords(e).length],
    ["distinct_lemmas", "Different lemmas", "Different base forms.", (e) => all(e).counts.length],
    ["single_use_lemmas", "Lemmas used once", "Their number.", (e) => countOf(all(e).counts, (n) => n === 1)],
    [
      "single_use_share",
      "Share of lemmas used once",
      "Their share of the different lemmas.",
      (e) => shareOf(all(e).counts, (n) => n === 1),
    ],
    ["type_token_ratio", "Type-token ratio", "Different lemmas ÷ lemmas.", (e) => typeTokenRatio(all(e))],
    [
      "root_type_token_ratio",
      "Root type-token ratio",
      "Different lemmas ÷ √lemmas (Guiraud's index).",
      (e) => rootRatio(all(e)),
    ],
    [
      "maas",
      "Maas's index",
      "(log tokens − log types) ÷ (log tokens)², of lemmas, to base 10. Lower is more varied.",
      (e) => -Math.log10(typeTokenRatio(all(e))) / Math.log10(all(e).ids.length) ** 2,
    ],
    [
      "mattr",
      "Moving-average type-token ratio",
      "Mean type-token ratio of every window of 50 lemmas.",
      (e) => mattr(all(e)),
    ],
    [
      "mtld",
      "MTLD",
      "Mean length of the runs of lemmas, 10 or more, that end when their type-token ratio falls below 0.72, read both ways.",
      (e) => mtld(all(e)),
    ],
    ["hdd", "HD-D", "Expected type-token ratio of 42 lemmas drawn at random.", (e) => hdd(all(e))],
    [
      "distinct_bigrams",
      "Different word pairs",
      "Different pairs of neighbouring lemmas.",
      (e) => bigrams(e).counts.length,
    ],
    [
      "bigram_variety",
      "Variety of word pairs",
      "Type-token ratio of pairs of neighbouring lemmas.",
      (e) => typeTokenRatio(bigrams(e)),
    ],
    [
      "trigram_variety",
      "Variety of word triples",
      "Type-token ratio of runs of three lemmas.",
      (e) => typeTokenRatio(trigrams(e)),
    ],
  ]),
  ...define("diversity", "grammar", [
    ["distinct_content_lemmas", "Different content lemmas", "Their number.", (e) => content(e).counts.length],
    [
      "distinct_function_lemmas",
      "Different function words",
      "Their number, as lemmas.",
      (e) => grammatical(e).counts.length,
    ],
    ["distinct_nouns", "Different nouns", "Their number, as lemmas.", (e) => nouns(e).counts.length],
    ["distinct_verbs", "Different verbs", "Their number, as lemmas.", (e) => verbs(e).counts.length],
    [
      "distinct_adjectives",
      "Different adjectives",
      "Their number, as lemmas.",
      (e) => adjectives(e).counts.length,
    ],
    [
      "content_type_token_ratio",
      "Variety of content words",
      "Type-token ratio of content lemmas.",
      (e) => typeTokenRatio(content(e)),
    ],
    [
      "function_type_token_ratio",
      "Variety of function words",
      "Type-token ratio of function lemmas.",
      (e) => typeTokenRatio(grammatical(e)),
    ],
    [
      "noun_type_token_ratio",
      "Variety of nouns",
      "Type-token ratio of noun lemmas.",
      (e) => typeTokenRatio(nouns(e)),
    ],
    [
      "verb_type_token_ratio",
      "Variety of verbs",
      "Type-token ratio of verb lemmas.",
      (e) => typeTokenRatio(verbs(e)),
    ],
    [
      "content_root_type_token_ratio",
      "Root type-token ratio of content words",
      "Different content lemmas ÷ √content lemmas.",
      (e) => rootRatio(content(e)),
    ],
    ["content_mattr", "MATTR of content words", "`mattr` of the content lemmas.", (e) => mattr(content(e))],
    ["content_mtld", "MTLD of content words", "`mtld` of the content lemmas.", (e) => mtld(content(e))],
    [
      "lexical_density",
      "Lexical density",
      "Content words' share of the lemmas.",
      (e) => content(e).ids.length / all(e).ids.length,
    ],
    [
      "top_lemma_share",
      "Share of the most used word",
      "The commonest content lemma's share of the content words.",
      (e) => largest(content(e).counts) / content(e).ids.length,
    ],
  ]),
];
