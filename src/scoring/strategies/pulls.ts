import { type Family, INDICES } from "../../indices/catalogue.ts";
import type { StrategyName } from "./weaknesses.ts";

/** An essay index that moved a score: down if its weight is below 0. */
export interface IndexPull {
  readonly index: string;
  readonly weight: number;
}

/** Mechanics have no strategy, so spelling and grammar never decide what is said. */
const BY_FAMILY: Readonly<Record<Family, StrategyName | undefined>> = {
  descriptive: "ideas",
  diversity: "word_choice",
  referential: "cohesion",
  semantic: "cohesion",
  connectives: "cohesion",
  situation: "cohesion",
  syntax: "revising",
  patterns: "revising",
  vocabulary: "word_choice",
  readability: "revising",
  structure: "planning",
  relevance: "ideas",
  rhetoric: "body",
  categories: "word_choice",
  mechanics: undefined,
};

/** Indices whose names say more than their families do. The first match holds. */
const BY_NAME: readonly (readonly [RegExp, StrategyName])[] = [
  [/conclu/, "conclusion"],
  [/introduction/, "introduction"],
  [/^body_/, "body"],
  [
    /^(paragraphs|(developed|one_sentence)_paragraphs|paragraph_length.*|longest_paragraph_share|sentences_per_paragraph)$/,
    "planning",
  ],
  [/^(sentence_length.*|(long|short)(est)?_sentences?)$/, "revising"],
  [/word_length|long_word|syllable|(vague|informal|academic)_words/, "word_choice"],
  // These counts grow with an essay's length, so they tell of how much was said.
  [/^(distinct_(words|.*lemmas|bigrams|nouns|verbs)|single_use_lemmas|correct_words)$/, "ideas"],
];

const STRATEGY_OF = new Map(
  INDICES.map(({ name, family }) => [
    name,
    BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? BY_FAMILY[family],
  ]),
);

/** How far each strategy's indices together pulled the score down. Below 0, they pushed it up. */
export function weighStrategies(pulls: readonly IndexPull[]): Map<StrategyName, number> {
  const sums = new Map<StrategyName, number>();
  for (const { index, weight } of pulls) {
    const strategy = STRATEGY_OF.get(index);
    if (strategy && Number.isFinite(weight)) sums.set(strategy, (sums.get(strategy) ?? 0) - weight);
  }
  return sums;
}
