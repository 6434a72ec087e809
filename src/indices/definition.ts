import type { Essay } from "./essay/essay.ts";

/** The families of indices, each with its heading. */
export const FAMILIES = {
  descriptive: "Descriptives",
  diversity: "Lexical diversity",
  referential: "Referential cohesion",
  semantic: "LSA cohesion and givenness",
  connectives: "Connectives",
  situation: "Causal and temporal cohesion",
  syntax: "Syntactic complexity and similarity",
  patterns: "Parts of speech and pattern density",
  vocabulary: "Word frequency and meaning",
  readability: "Readability",
  structure: "Introduction, body and conclusion",
  relevance: "Relevance to the prompt",
  rhetoric: "Rhetoric",
  categories: "Word categories",
  mechanics: "Spelling and mechanics",
} as const;

export type Family = keyof typeof FAMILIES;

export interface IndexDefinition {
  /** Stable: it names a column, and a feature in model files. */
  readonly name: string;
  readonly title: string;
  readonly definition: string;
  readonly family: Family;
}

/**
 * What an index cannot do without: a tagger and word lists, which English and Hebrew have; English itself;
 * a script with capitals; or a semantic space.
 */
export type Need = "grammar" | "english" | "capitals" | "space";

export interface Index extends IndexDefinition {
  readonly need?: Need;
  /** NaN where the text leaves it undefined. */
  readonly measure: (essay: Essay) => number;
}

export type Entry = readonly [name: string, title: string, definition: string, measure: Index["measure"]];

/** Indices of one family that have the same need. */
export function define(family: Family, need: Need | undefined, entries: readonly Entry[]): Index[] {
  return entries.map(([name, title, definition, measure]) => ({
    name,
    title,
    definition,
    family,
    need,
    measure,
  }));
}

/** Lets several indices share a calculation, which is then made once for each essay. */
export function shared<Value>(calculate: (essay: Essay) => Value): (essay: Essay) => Value {
  return (essay) => {
    let value = essay.calculated.get(calculate) as Value | undefined;
    if (value === undefined) {
      value = calculate(essay);
      essay.calculated.set(calculate, value);
    }
    return value;
  };
}

/** An incidence, in Coh-Metrix's sense: occurrences in 1,000 words. */
export const perThousand = (count: number, essay: Essay): number => (1000 * count) / essay.words.length;
