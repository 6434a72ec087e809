import type { StepwiseFit } from "../../learn/least-squares.ts";

/** The levels from `lowest` to `highest`, and how many training essays of the branch belong here. */
export interface Pile {
  readonly lowest: number;
  readonly highest: number;
  readonly count: number;
  /** A pile of one level has none. */
  readonly fork?: Fork;
}

/** Its linear score is the log-odds of the higher pile. */
export interface Fork extends Omit<StepwiseFit, "explained"> {
  readonly lower: Pile;
  readonly higher: Pile;
}

/** An essay is shorter if it has fewer words or fewer paragraphs than these. */
export interface LengthRule {
  readonly words: number;
  /** 0 where paragraphs say nothing, as in a corpus that has lost its breaks. */
  readonly paragraphs: number;
}

export interface Tree extends LengthRule {
  readonly shorter: Pile;
  readonly longer: Pile;
}

export function isShorter(rule: LengthRule, words: number, paragraphs: number): boolean {
  return words < rule.words || paragraphs < rule.paragraphs;
}
