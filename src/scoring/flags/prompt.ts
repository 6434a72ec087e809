import { foldedWords } from "./fold.ts";
import type { Token } from "./lexicon.ts";

/** Words that dress a pasted prompt up as an answer. */
const FILLERS = new Set(
  foldedWords(`answer question think know dont idk guess well response prompt asks antwort frage
    תשובה התשובה תשובתי שאלה השאלה לשאלה לדעתי חושב חושבת יודע יודעת`),
);

/** Function words that are an answer by themselves. */
const REPLIES = new Set(foldedWords("yes no both neither none all same more less ja nein כן לא יותר פחות"));

/** An answer may add one word of its own for this many pasted ones, to allow for slips. */
const PASTED_PER_OWN = 20;
/** A pasted passage this long is no coincidence, even if it is a small part of the prompt. */
const LONG_PASSAGE = 12;

function pairKey(first: Token, second: Token): number {
  return (Math.imul(first.hash, 31) + second.hash) & 0x3fffffff;
}

/**
 * Makes a test of whether an answer is the prompt, or much of it, and nothing else.
 * `sentences` holds the words of each of the prompt's sentences.
 */
export function createPromptTest(
  sentences: readonly (readonly Token[])[],
): (words: readonly Token[]) => boolean {
  const prompt = sentences.flat();
  const pairs = new Set(prompt.slice(1).map((word, at) => pairKey(prompt[at], word)));
  const spelled = (words: readonly Token[]): string => words.map(({ folded }) => folded).join(" ");
  const wholes = [prompt, ...sentences.filter(({ length }) => length >= 5)].map(spelled);
  const longestPaste = prompt.length * 10;

  return (words) => {
    if (words.length > longestPaste) return false;
    let pasted = 0;
    let added = 0;
    let joinsLast = false;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      const joinsNext = word.inRubric && at + 1 < words.length && pairs.has(pairKey(word, words[at + 1]));
      if (joinsLast || joinsNext) pasted++;
      else if (word.role === "function" ? REPLIES.has(word.folded) : !FILLERS.has(word.folded)) added++;
      if (added * PASTED_PER_OWN > words.length) return false;
      joinsLast = joinsNext;
    }
    if (pasted < 2 || pasted * 2 < words.length) return false;
    if (pasted >= Math.max(LONG_PASSAGE, 0.6 * prompt.length)) return true;
    // A short answer can be built of the prompt's phrases, so it has to copy a sentence word for word.
    const text = spelled(words);
    return (
      wholes.some((whole) => text.includes(whole)) ||
      (words.length >= Math.min(LONG_PASSAGE, Math.max(4, 0.6 * prompt.length)) && wholes[0].includes(text))
    );
  };
}
