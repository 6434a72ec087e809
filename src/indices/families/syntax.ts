import { adjacent, countOf, mean, meanOf, shareOf } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import { clauses, sentenceGroups, verbGroups } from "../essay/clauses.ts";
import type { Essay, Term } from "../essay/essay.ts";
import { toTokens } from "./diversity-measures.ts";

/** Only the starts of sentences are compared, which keeps the time linear. */
const COMPARED_TAGS = 12;

const dependentClauses = shared((e) => countOf(clauses(e), ({ link }) => link === "dependent"));
const tUnits = shared((e) => e.sentences.length + countOf(clauses(e), ({ link }) => link === "coordinate"));

/** 1 − Levenshtein distance ÷ the longer length. */
export function editSimilarity(a: readonly number[], b: readonly number[]): number {
  const row = [0];
  for (let j = 1; j <= b.length; j++) row.push(j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < b.length; j++) {
      const above = row[j + 1];
      row[j + 1] = Math.min(above + 1, row[j] + 1, diagonal + (a[i] === b[j] ? 0 : 1));
      diagonal = above;
    }
  }
  return 1 - row[b.length] / Math.max(a.length, b.length);
}

/** Three letters tell the Universal Dependencies tags apart, except PRON from PROPN, which its length does. */
const tagCode = ({ tag }: Term): number =>
  (tag.length << 24) | (tag.charCodeAt(0) << 16) | (tag.charCodeAt(1) << 8) | tag.charCodeAt(2);
const sentenceTags = (e: Essay): number[][] =>
  e.sentences.map(({ terms }) => terms.slice(0, COMPARED_TAGS).map(tagCode));

function distinctTagTriples(essay: Essay): number {
  const { ids, counts } = toTokens(essay.terms.map(tagCode));
  const triples = new Set<number>();
  for (let at = 2; at < ids.length; at++)
    triples.add((ids[at - 2] * counts.length + ids[at - 1]) * counts.length + ids[at]);
  return triples.size;
}

function modifiersPerNoun({ terms }: Essay): number {
  const isNoun = (at: number): boolean => terms[at]?.tag === "NOUN";
  const heads = countOf(terms, (_, at) => isNoun(at) && !isNoun(at + 1));
  const touchesNoun = (at: number): boolean =>
    isNoun(at + 1) || isNoun(at - 1) || terms[at + 1]?.tag === "ADJ";
  return (
    countOf(terms, ({ tag }, at) =>
      tag === "ADJ" ? touchesNoun(at) : (tag === "NOUN" || tag === "NUM") && isNoun(at + 1),
    ) / heads
  );
}

function wordsBeforeMainVerb(essay: Essay): number {
  return meanOf(sentenceGroups(essay), (groups, sentence) => {
    const main = groups.find(({ link }) => link === "main");
    return main
      ? countOf(essay.sentences[sentence].tokens, ({ tag }, at) => at < main.at && tag !== "PUNCT")
      : Number.NaN;
  });
}

export const SYNTAX: readonly Index[] = [
  ...define("syntax", undefined, [
    [
      "opening_variety",
      "Variety of sentence openings",
      "Different first words ÷ sentences.",
      (e) => new Set(e.sentences.map(({ words }) => words[0])).size / e.sentences.length,
    ],
    [
      "repeated_openings",
      "Repeated openings",
      "Share of sentences whose first word is that of the sentence before.",
      (e) => mean(adjacent(e.sentences, (a, b) => Number(a.words[0] === b.words[0]))),
    ],
  ]),
  ...define("syntax", "grammar", [
    [
      "clauses",
      "Clauses",
      "Finite verb groups, less those that only add a predicate after a conjunction.",
      (e) => clauses(e).length,
    ],
    ["clause_length", "Clause length", "Words ÷ clauses.", (e) => e.words.length / clauses(e).length],
    [
      "clauses_per_sentence",
      "Clauses in a sentence",
      "Clauses ÷ sentences.",
      (e) => clauses(e).length / e.sentences.length,
    ],
    [
      "t_unit_length",
      "T-unit length",
      "Words ÷ T-units. Each sentence is a T-unit, and each main clause after a conjunction adds one.",
      (e) => e.words.length / tUnits(e),
    ],
    [
      "verb_phrases_per_t_unit",
      "Verb phrases in a T-unit",
      "Verb groups, finite or not, ÷ T-units.",
      (e) => verbGroups(e).length / tUnits(e),
    ],
    [
      "dependent_clause_share",
      "Dependent clauses",
      "Their share of the clauses.",
      (e) => dependentClauses(e) / clauses(e).length,
    ],
    [
      "complex_sentences",
      "Complex sentences",
      "Share of sentences with a dependent clause.",
      (e) =>
        shareOf(sentenceGroups(e), (groups) =>
          groups.some(({ form, link }) => form === "finite" && link === "dependent"),
        ),
    ],
    [
      "words_before_main_verb",
      "Words before the main verb",
      "Their mean, over the sentences that have one.",
      wordsBeforeMainVerb,
    ],
    [
      "modifiers_per_noun",
      "Modifiers of a noun",
      "Adjectives beside a noun or before an adjective, and nouns and numbers before a noun, ÷ head nouns.",
      modifiersPerNoun,
    ],
    [
      "syntactic_similarity",
      "Syntactic similarity",
      "Mean of 1 − edit distance ÷ length, between the first 12 parts of speech of each sentence and the next.",
      (e) => mean(adjacent(sentenceTags(e), editSimilarity)),
    ],
    [
      "distinct_tag_triples",
      "Different constructions",
      "Different runs of three parts of speech.",
      distinctTagTriples,
    ],
    [
      "pronoun_openings",
      "Sentences that open with a pronoun",
      "Their share of the sentences.",
      (e) => shareOf(e.sentences, ({ terms }) => terms[0]?.tag === "PRON"),
    ],
  ]),
];
