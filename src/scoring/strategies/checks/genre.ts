import type { Draft } from "../draft.ts";

/** Whether the essay tells what happened, which needs no thesis, evidence or summing up. */
export function isStory({ hits, length }: Draft): boolean {
  return hits("past").length > length / 40 && hits("past").length > 2 * hits("opinion").length;
}

/** Whether the essay says what ought to be, as against telling a story or explaining a source. */
export function isArgument(draft: Draft): boolean {
  return draft.hits("opinion").length >= 2 && !isStory(draft);
}
