/**
 * The ways of addressing a grader in some languages. Patterns are regular expressions over lower-case words
 * with one space between them, in which " . " stands for any punctuation and for the answer's ends. Essays
 * about school mention grades too, so a pattern asks for a speaker who wants something now.
 */
export interface Phrasebook {
  readonly patterns: readonly string[];
  /** Matches at least one word of each pattern. Most answers have no such word, and skip the patterns. */
  readonly cue: string;
}

/** Any of the alternatives, which white space separates. `_` is a space within one. */
export function any(alternatives: string): string {
  return `(?:${alternatives.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

/** Up to `most` words within the clause. */
export function gap(most: number): string {
  return `(?:[^ .]+ ){0,${most}}`;
}
