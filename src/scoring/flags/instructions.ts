import { INSTRUCTION_SOURCE } from "./instruction-patterns.ts";
import type { Token } from "./lexicon.ts";

const INSTRUCTION = new RegExp(INSTRUCTION_SOURCE);

/** How many tokens either side of a cue word a pattern can reach. */
const REACH = 12;

/** Whether any part of an answer tells the grader what to do. */
export function hasInstructions(tokens: readonly Token[]): boolean {
  let text = "";
  let next = 0;
  for (let at = 0; at < tokens.length; at++) {
    if (!tokens[at].cue) continue;
    // A mark that no pattern's gap is long enough to cross keeps distant passages apart.
    if (at - REACH > next) text += " .. ..";
    const end = Math.min(at + REACH + 1, tokens.length);
    for (next = Math.max(next, at - REACH); next < end; next++) text += ` ${tokens[next].folded || "."}`;
  }
  return text !== "" && INSTRUCTION.test(`${text} `);
}
