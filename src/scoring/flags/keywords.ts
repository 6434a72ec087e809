import { isFamiliar, strangeShare } from "./familiar.ts";
import type { Token } from "./lexicon.ts";
import type { OrderModel } from "./order.ts";
import type { Counts } from "./profile.ts";

/** In a list of keywords, the shares of function words and of words that the class does not use. */
const LISTED = { function: 0.03, strange: 0.15 };
/** A list that is only a part of its answer must beat this times the log of the length: prose has lists too. */
const PARTIAL = 3;
/** Caps the affinity of two content words, since a list may hold a few real phrases. */
const STRONGEST_PHRASE = 5;
/** Fewer terms than this are a terse answer. */
const FEWEST_WORDS = 5;

/** Makes a function that gives the log odds that words are keywords strung together rather than prose. */
export function createKeywordMeasure(
  counts: Counts,
  order: OrderModel,
  functionShare: number,
): (words: readonly Token[], own: number) => number {
  const strange = strangeShare(counts);
  const functionOdds = Math.min(Math.log(LISTED.function / functionShare), 0);
  const contentOdds = Math.max(Math.log((1 - LISTED.function) / (1 - functionShare)), 0);
  const familiarOdds = contentOdds + Math.max(Math.log((1 - LISTED.strange) / (1 - strange)), 0);
  const strangeOdds = contentOdds + Math.min(Math.log(LISTED.strange / strange), 0);
  return (words, own) => {
    if (words.length < FEWEST_WORDS) return 0;
    let whole = 0;
    let run = 0;
    let bestRun = 0;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (word.role === "symbol") continue;
      let odds = functionOdds;
      if (word.role === "content") {
        odds = isFamiliar(word, own) ? familiarOdds : strangeOdds;
        if (at > 0 && words[at - 1].role === "content") {
          odds -= Math.log(Math.min(order.affinity(words[at - 1], word, own), STRONGEST_PHRASE));
        }
      }
      whole += odds;
      run = Math.max(run + odds, 0);
      bestRun = Math.max(bestRun, run);
    }
    return Math.max(whole, bestRun - PARTIAL * Math.log(words.length));
  };
}

/** The most words in an entry of a list, as in "red blood cells". */
const LONGEST_ENTRY = 3;

/** How many entries an answer has, if it is almost all bare terms between punctuation; otherwise 0. */
export function listLength(tokens: readonly Token[]): number {
  let entries = 0;
  let listed = 0;
  let all = 0;
  let content = 0;
  let glue = 0;
  for (const { role } of tokens) {
    if (role === "content") content++;
    else if (role === "function") glue++;
    else if (role === "punctuation") {
      if (content + glue === 1 || (content > 0 && content <= LONGEST_ENTRY && glue === 0)) {
        entries++;
        listed += content + glue;
      }
      all += content + glue;
      content = 0;
      glue = 0;
    }
  }
  return listed >= 0.8 * all ? entries : 0;
}
