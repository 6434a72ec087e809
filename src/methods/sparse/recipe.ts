import type { Kind } from "./kinds.ts";

/**
 * How much a learner trusts a feature before fitting: its scale is
 * `kind's factor * (|correlation with the label| + floor) ** relevance * idf ** rarity`.
 */
export interface Emphasis {
  /** 1 for a kind that is not named. */
  readonly kinds: Partial<Record<Kind, number>>;
  readonly relevance: number;
  readonly floor: number;
  readonly rarity: number;
}

interface Common {
  readonly emphasis: Emphasis;
  /** 1 makes the two classes of a binary category weigh the same; 0 leaves them as they are. */
  readonly balance: number;
  readonly epochs: number;
}

/** A linear model of the features of the whole response. */
export interface BagLearner extends Common {
  readonly scope: "bag";
  readonly loss: "hinge" | "logistic";
  readonly cost: number;
  /** 1 gives all responses the same length, as a unit norm would; 0 leaves them as they are. */
  readonly evenness: number;
}

/** A linear model of the response's best stretch of words. */
export interface WindowLearner extends Common {
  readonly scope: "window";
  readonly rate: number;
}

export type Learner = BagLearner | WindowLearner;

/** What sets one sparse method apart from another. Each learner gives one signal. */
export interface Recipe {
  /** Whether to go beyond stems and bigrams: spelling, letters, pairs, length and references. */
  readonly rich: boolean;
  readonly learners: readonly Learner[];
}

/** Added to a response's number of features, so that a very short one is not blown up. */
const SIZE_FLOOR = 50;

/** What the sum of a response's weights is multiplied by, given its number of features. */
export function lengthFactor(evenness: number, size: number): number {
  return (size + SIZE_FLOOR) ** (-evenness / 2);
}
