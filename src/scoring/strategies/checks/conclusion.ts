import { isClosed, lastOf } from "../outline.ts";
import { quoteEnd } from "../quote.ts";
import { type Check, countShared, isThin, placeOf, topicsOf, wordingOf } from "./check.ts";
import { isArgument, isStory } from "./genre.ts";

export const unfinished: Check = (draft) => {
  const last = lastOf(draft.statements);
  const hit = draft.hits("dangling").at(-1);
  // Anything after it, such as a signature, shows that the writer did not break off.
  const isAtEnd =
    hit?.end === last.end && !/\p{L}/u.test(draft.text.slice(last.end).replace(/<[^<>]*>/g, ""));
  if (!isAtEnd || isClosed(last)) return undefined;
  return { ...placeOf(draft, last), quote: quoteEnd(draft.text, last) };
};

export const noClosing: Check = (draft) => {
  const { statements, paragraphs, hits } = draft;
  if (draft.length < draft.scaled(120) || statements.length < 7 || !isArgument(draft)) return undefined;
  const inLast = paragraphs.length > 2 ? lastOf(paragraphs).statements.length : 0;
  const from = statements.length - Math.max(3, inLast);
  const lastThird = Math.min(from, (2 * statements.length) / 3);
  if (hits("closing").some(({ statement }) => statement >= lastThird)) return undefined;
  if (hits("opinion").some(({ statement }) => statement >= from)) return undefined;
  const shared = countShared(
    topicsOf(draft, statements.slice(from)),
    topicsOf(draft, statements.slice(0, 3)),
  );
  if (shared > 2) return undefined;
  const last = lastOf(statements);
  return { ...placeOf(draft, last), quote: quoteEnd(draft.text, last) };
};

export const copiedEnding: Check = (draft) => {
  const { paragraphs } = draft;
  if (paragraphs.length < 3) return undefined;
  const opening = new Set(paragraphs[0].statements.map(wordingOf));
  const found = lastOf(paragraphs).statements.find(
    (statement) => statement.words.length >= draft.scaled(8) && opening.has(wordingOf(statement)),
  );
  return found && placeOf(draft, found);
};

export const thinEnding: Check = (draft) => {
  const { paragraphs, statements, hits } = draft;
  const last = lastOf(paragraphs);
  if (paragraphs.length < 3 || !isThin(draft, last) || isStory(draft)) return undefined;
  // A line of thanks, or one that follows the conclusion, is not the conclusion.
  const before = paragraphs[paragraphs.length - 2];
  const followsClosing = hits("closing").some(
    ({ start, opens }) => opens && start >= before.start && start < before.end,
  );
  const thanks = hits("farewell").some(({ start }) => start >= last.start);
  return followsClosing || thanks ? undefined : placeOf(draft, lastOf(statements));
};
