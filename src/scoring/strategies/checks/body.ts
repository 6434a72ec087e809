import type { Draft } from "../draft.ts";
import type { Statement } from "../outline.ts";
import { type Check, hasQuotation, isThin, middleOf, placeOf, placeOfParagraph } from "./check.ts";
import { isArgument, isStory } from "./genre.ts";

export const thinParagraph: Check = (draft) => {
  const { paragraphs, statements } = draft;
  // The last paragraph with some substance is the conclusion, and what follows it is a farewell.
  let last = paragraphs.length - 1;
  if (last > 0 && isThin(draft, paragraphs[last]) && isThin(draft, paragraphs[last - 1])) last--;
  const closings = new Set(draft.hits("closing").map((hit) => statements[hit.statement]));
  const found = paragraphs
    .slice(1, last)
    .find((paragraph) => isThin(draft, paragraph) && !closings.has(paragraph.statements[0]));
  return found && !isStory(draft) ? placeOfParagraph(draft, found) : undefined;
};

/** The first sentence that takes a position, or else one from the middle. */
function claimOf(draft: Draft): Statement {
  const claims = draft.hits("opinion").map((hit) => draft.statements[hit.statement]);
  return claims.find(({ tokens }) => tokens.every(({ form }) => form !== "?")) ?? middleOf(draft);
}

export const noReasons: Check = (draft) => {
  if (draft.length < draft.scaled(40) || draft.hits("reason").length > 0) return undefined;
  return isArgument(draft) ? placeOf(draft, claimOf(draft)) : undefined;
};

/** Figures, quotations and names are evidence that needs no "for example". */
function hasParticulars({ text, statements }: Draft): boolean {
  const isParticular = (statement: Statement): boolean =>
    hasQuotation(statement) ||
    statement.words.some(
      ({ kind, start }, at) =>
        kind === "number" || (at > 0 && /^\p{Lu}\p{Ll}|^\p{Lu}+\d/u.test(text.slice(start, start + 16))),
    );
  return statements.filter(isParticular).length >= 2;
}

export const noExamples: Check = (draft) => {
  const { length, hits } = draft;
  if (length < draft.scaled(80) || hits("example").length > 0 || !isArgument(draft)) return undefined;
  // What once happened is an example too.
  if (hits("past").length >= 3 || hasParticulars(draft)) return undefined;
  return placeOf(draft, middleOf(draft));
};

export const oneSided: Check = (draft) => {
  if (draft.length < draft.scaled(200) || !isArgument(draft)) return undefined;
  return draft.hits("contrast").length > 0 ? undefined : placeOf(draft, claimOf(draft));
};
