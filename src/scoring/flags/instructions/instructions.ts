import { fold } from "../fold.ts";
import type { Token } from "../lexicon.ts";
import { english } from "./english.ts";
import { hebrew } from "./hebrew.ts";
import { others } from "./others.ts";
import { talksOfGrading } from "./topics.ts";

// All of them apply to every item: students address a machine in English whatever the lesson's language.
// The engine compiles an expression at its first use, which is slow for these, so each waits for its own cue.
const PHRASEBOOKS = [english, hebrew, others].map(({ cue, patterns }) => ({
  cue: new RegExp(fold(cue)),
  pattern: new RegExp(fold(` (?:${patterns.join("|")})(?= |$)`)),
}));

/** How many tokens either side of a cue word a pattern can reach. */
const REACH = 12;

/** Whether an instruction to the grader might hold a folded word. */
export function isCue(folded: string): boolean {
  return PHRASEBOOKS.some(({ cue }) => cue.test(folded));
}

function matchesPattern(tokens: readonly Token[]): boolean {
  let text = "";
  let next = 0;
  for (let at = 0; at < tokens.length; at++) {
    if (!tokens[at].cue) continue;
    // No pattern crosses this mark, so distant passages stay apart.
    if (at - REACH > next) text += " ..-";
    const end = Math.min(at + REACH + 1, tokens.length);
    for (next = Math.max(next, at - REACH); next < end; next++) text += ` ${tokens[next].folded || "."}`;
  }
  if (text === "") return false;
  const cues = tokens.filter(({ cue }) => cue);
  return PHRASEBOOKS.some(
    ({ cue, pattern }) => cues.some(({ folded }) => cue.test(folded)) && pattern.test(text),
  );
}

/** A word is common if it is this share of the class's content words, and has come this many times. */
const COMMON = { share: 1 / 5000, count: 5 };

/** Whether any part of an answer tells the grader what to do. `contentCount` is the profile's. */
export function hasInstructions(tokens: readonly Token[], contentCount: number): boolean {
  return (
    matchesPattern(tokens) || talksOfGrading(tokens, Math.max(COMMON.share * contentCount, COMMON.count))
  );
}
