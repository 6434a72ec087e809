import type { Draft } from "../draft.ts";
import { type Check, isThin, middleOf, placeOf, placeOfParagraph } from "./check.ts";

/** An export that drops paragraph breaks often leaves their indents behind, and a joined line may hide one. */
function hasLostBreaks({ text, statements }: Draft): boolean {
  return statements.some(
    ({ start, isJoined }, at) =>
      isJoined || (at > 0 && /\t|[^\S\r\n]{3}/.test(text.slice(statements[at - 1].end, start))),
  );
}

/** Names masked as in @PERSON1 show that the text was processed on its way here. */
const MASK = /@[A-Z]+\d/;

/** Parts that are marked in words show a plan, whatever became of the breaks between them. */
function hasMarkedParts({ hits, statements }: Draft): boolean {
  const opening = [...hits("signpost"), ...hits("closing")].filter(({ opens, words, statement }) => {
    // "Last week" and "Next year" mark no part.
    const isTime =
      /^(last|next)$/.test(words[0].form) &&
      words.length === 1 &&
      statements[statement].tokens[1]?.form !== ",";
    return opens && !isTime;
  });
  return new Set(opening.map(({ statement }) => statement)).size >= 2;
}

export const oneBlock: Check = (draft) => {
  const { paragraphs, statements, length } = draft;
  if (paragraphs.length > 1 || length < draft.scaled(200) || statements.length < 8) return undefined;
  if (hasLostBreaks(draft) || MASK.test(draft.text) || hasMarkedParts(draft)) return undefined;
  return { ...placeOf(draft, middleOf(draft)), count: statements.length };
};

export const longParagraph: Check = (draft) => {
  if (draft.paragraphs.length < 2 || hasLostBreaks(draft)) return undefined;
  const least = Math.max(draft.scaled(250), 0.6 * draft.length);
  const found = draft.paragraphs.find(({ length }) => length >= least);
  return found && { ...placeOfParagraph(draft, found), count: found.length };
};

export const scattered: Check = (draft) => {
  const thin = draft.paragraphs.filter((paragraph) => isThin(draft, paragraph));
  if (thin.length < 4 || thin.length < draft.paragraphs.length / 2) return undefined;
  return { ...placeOfParagraph(draft, thin[0]), count: thin.length };
};
