import { type Check, hasQuotation, isThin, placeOf, wordingOf } from "./check.ts";
import { isStory } from "./genre.ts";

export const copiedPrompt: Check = (draft) => {
  const [first] = draft.statements;
  if (first.words.length < draft.scaled(7) || hasQuotation(first)) return undefined;
  const prompt = wordingOf({ ...first, words: draft.prompt });
  return ` ${prompt} `.includes(` ${wordingOf(first)} `) ? placeOf(draft, first) : undefined;
};

export const bareReply: Check = (draft) => {
  const [first] = draft.statements;
  const [hit] = draft.hits("reply");
  if (hit?.start !== first.start) return undefined;
  // "No one" and "No matter" are not replies.
  const next = first.tokens[1];
  return next && [",", ".", "!", "i", "because"].includes(next.form) ? placeOf(draft, first) : undefined;
};

export const announcement: Check = (draft) => {
  const [hit] = draft.hits("announcement");
  const opening = Math.min(5, draft.paragraphs[0].statements.length);
  return hit && hit.statement < opening ? placeOf(draft, draft.statements[hit.statement]) : undefined;
};

export const thinOpening: Check = (draft) => {
  const { paragraphs, statements } = draft;
  if (paragraphs.length < 3 || !isThin(draft, paragraphs[0]) || isStory(draft)) return undefined;
  return placeOf(draft, statements[0]);
};
