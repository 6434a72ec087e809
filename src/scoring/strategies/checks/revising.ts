import { quoteWords } from "../quote.ts";
import { type Check, hasQuotation, middleOf, placeOf } from "./check.ts";

const LEAST_SAME_OPENERS = 4;

export const longSentence: Check = (draft) => {
  const own = draft.statements.filter(
    (statement) =>
      statement.words.length >= draft.scaled(60) && !statement.isJoined && !hasQuotation(statement),
  );
  if (own.length === 0) return undefined;
  const longest = own.reduce((best, next) => (next.words.length > best.words.length ? next : best));
  return { ...placeOf(draft, longest), count: longest.words.length };
};

export const sameOpeners: Check = (draft) => {
  const { text, statements } = draft;
  for (let from = 0, to = 1; from < statements.length; from = to++) {
    const [opener] = statements[from].words;
    while (to < statements.length && statements[to].words[0].form === opener.form) to++;
    if (to - from < LEAST_SAME_OPENERS) continue;
    const place = placeOf(draft, statements[from], statements[to - 1]);
    return { ...place, count: to - from, word: quoteWords(text, [opener]) };
  }
  return undefined;
};

/** It finds no fault, so it is true of any essay. */
export const reread: Check = (draft) => placeOf(draft, middleOf(draft));
