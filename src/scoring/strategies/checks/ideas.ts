import { lastOf } from "../outline.ts";
import { quoteEnd } from "../quote.ts";
import { type Check, isCited, middleOf, placeOf, wordingOf } from "./check.ts";

export const short: Check = (draft) => {
  if (draft.fullLength >= draft.scaled(120)) return undefined;
  const last = lastOf(draft.statements);
  return { ...placeOf(draft, last), quote: quoteEnd(draft.text, last), count: draft.fullLength };
};

export const repeatedSentence: Check = (draft) => {
  const { statements, paragraphs } = draft;
  // A conclusion that repeats the opening has a message of its own.
  const body =
    paragraphs.length < 3 ? statements : statements.slice(0, -lastOf(paragraphs).statements.length);
  const seen = new Set<string>();
  for (const statement of body) {
    if (statement.words.length < draft.scaled(8)) continue;
    const wording = wordingOf(statement);
    if (seen.has(wording) && !isCited(statement)) return placeOf(draft, statement);
    seen.add(wording);
  }
  return undefined;
};

export const oneMorePoint: Check = (draft) => {
  if (draft.fullLength >= draft.scaled(300)) return undefined;
  return { ...placeOf(draft, middleOf(draft)), count: draft.fullLength };
};
