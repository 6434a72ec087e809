/** Connectives, by the relation that they signal. */
export const CONNECTIVE_KINDS = [
  "additive",
  "causal",
  "contrastive",
  "temporal",
  "conditional",
  "sequencing",
  "reformulating",
] as const;

/** Phrases that mark a move in an argument. */
export const RHETORIC_KINDS = [
  "hedge",
  "amplifier",
  "example",
  "evidence",
  "counterargument",
  "concluding",
  "opinion",
  "recommendation",
  "comparison",
  "vague",
  "informal",
] as const;

export type PhraseKind = (typeof CONNECTIVE_KINDS)[number] | (typeof RHETORIC_KINDS)[number];

/** Each list is phrases between commas, in the notation of `createMatcher`. */
export type PhraseLists = Readonly<Record<PhraseKind, string>>;

/** Classes of single words. A word is in a class if its form or its base form is listed. */
export const WORD_CLASSES = [
  "first_person_singular",
  "first_person_plural",
  "second_person",
  "third_person",
  "indefinite_pronoun",
  "demonstrative",
  "quantifier",
  "modal",
  "positive_emotion",
  "negative_emotion",
  "anxiety",
  "anger",
  "sadness",
  "social",
  "family",
  "friend",
  "communication",
  "insight",
  "causation",
  "discrepancy",
  "certainty",
  "perception",
  "achievement",
  "time",
  "academic",
] as const;

export type WordClass = (typeof WORD_CLASSES)[number];

/** Each list is words between white space. */
export type WordLists = Readonly<Record<WordClass, string>>;
