import { isFamiliar, strangeShare } from "./familiar.ts";
import type { Token } from "./lexicon.ts";
import type { Counts } from "./profile.ts";

/** The share of an answer's words that must be in another script. Fewer are terms within a sentence. */
const FOREIGN_SHARE = 0.75;
const LATIN = /^[a-z]/;
const LETTER = /^\p{L}/u;
/** Shorter Latin words may be symbols, such as ATP and NaCl. */
const LONGEST_SYMBOL = 4;
const FEWEST_WORDS = 4;

/** Whether an answer is written in another script, as opposed to naming a term or a formula in it. */
export function isInAnotherScript(words: readonly Token[]): boolean {
  let foreign = 0;
  let native = 0;
  for (const word of words) {
    if (word.foreignScript) foreign++;
    else if (word.role !== "symbol") native++;
  }
  if (foreign < FOREIGN_SHARE * (foreign + native)) return false;
  // Science borrows its terms from the Latin script, but not their grammar, and from no other script.
  const strangers = words.filter(({ foreignScript }) => foreignScript);
  const telling = strangers.filter(
    ({ foreignGrammar, folded }) => foreignGrammar || !LATIN.test(folded),
  ).length;
  const terms = strangers.filter(
    (word) => word.folded.length > LONGEST_SYMBOL && !isFamiliar(word, 0),
  ).length;
  if (telling > 0) return telling >= 2 || strangers.length >= FEWEST_WORDS;
  return terms >= FEWEST_WORDS && !words.some(({ folded }) => !LATIN.test(folded) && LETTER.test(folded));
}

/** In a foreign text, the shares of words that are listed function words, that look familiar, and the rest. */
const FOREIGN = { listed: 0.25, familiar: 0.14, strange: 0.61 };
/** In the class's language, the share of words that happen to be another language's function words. */
const LISTED_BY_CHANCE = 0.004;
/** A bad speller, or an answer to a new item, may have no more of its content words familiar than this. */
const LEAST_FAMILIAR = 0.25;

/** Makes a function that gives the log odds that words are of another language in the same script. */
export function createForeignMeasure(
  counts: Counts,
  functionShare: number,
): (words: readonly Token[], own: number) => number {
  const strange = Math.max(strangeShare(counts), 1 - LEAST_FAMILIAR) * (1 - functionShare);
  const listedOdds = Math.log(FOREIGN.listed / LISTED_BY_CHANCE);
  const familiarOdds = Math.min(Math.log(FOREIGN.familiar / (1 - strange)), -1);
  const strangeOdds = Math.max(Math.log(FOREIGN.strange / strange), 0);
  return (words, own) => {
    if (words.length < FEWEST_WORDS) return 0;
    let odds = 0;
    let listed: Set<Token> | undefined;
    for (const word of words) {
      if (word.role === "symbol" || word.foreignScript) continue;
      if (isFamiliar(word, own)) odds += familiarOdds;
      else if (word.foreignGrammar && !listed?.has(word)) {
        // One such word, however often it comes, may be a name, a unit or a slip.
        odds += listed === undefined ? listedOdds * 0.75 : listedOdds;
        listed = (listed ?? new Set()).add(word);
      } else odds += strangeOdds;
    }
    return odds;
  };
}
