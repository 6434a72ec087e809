import type { Paragraph } from "../outline.ts";
import { type Check, countShared, placeOf, topicsOf } from "./check.ts";
import { isStory } from "./genre.ts";

const LONGEST_UNLINKED = 5;

export const topicJump: Check = (draft) => {
  const { paragraphs, statements } = draft;
  if (paragraphs.length < 3 || isStory(draft)) return undefined;
  const links = [...draft.hits("link"), ...draft.hits("closing"), ...draft.hits("turn")];
  const linked = new Set(links.map(({ statement }) => statements[statement]));
  const isJump = (before: Paragraph, after: Paragraph): boolean => {
    if (linked.has(after.statements[0])) return false;
    const [some, others] = [before, after].map((paragraph) => topicsOf(draft, paragraph.statements));
    return Math.min(some.size, others.size) >= 10 && countShared(some, others) === 0;
  };
  const found = paragraphs.find((paragraph, at) => at > 0 && isJump(paragraphs[at - 1], paragraph));
  return found && placeOf(draft, found.statements[0]);
};

export const fewLinks: Check = (draft) => {
  if (isStory(draft)) return undefined;
  const linked = new Set(draft.hits("link").map(({ statement }) => draft.statements[statement]));
  for (const { statements } of draft.paragraphs) {
    for (let from = 0, to = 0; from < statements.length; from = ++to) {
      while (to < statements.length && !linked.has(statements[to])) to++;
      const count = to - from;
      if (count > LONGEST_UNLINKED) return { ...placeOf(draft, statements[from], statements[to - 1]), count };
    }
  }
  return undefined;
};
