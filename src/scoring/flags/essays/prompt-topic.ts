import type { Outline } from "./outline.ts";

/** A shorter prompt, such as a title, is too easily answered in other words. */
const FEWEST_PROMPT_STEMS = 6;
/** A shorter essay may miss the prompt's words by chance. */
const FEWEST_CONTENT_WORDS = 60;
/** An essay is off the topic if less than this share of its content words are the prompt's. */
const LEAST_SHARE = 0.007;
/** Stems that start with the same letters count as one, since a stemmer leaves "drive" and "driver" apart. */
const ROOT_LETTERS = 4;

const rootOf = (stem: string): string => stem.slice(0, ROOT_LETTERS);

/** Makes the test for an item without training essays: a long essay that hardly uses the prompt's words. */
export function createPromptTopicTest(prompt: Outline): (essay: Outline) => boolean {
  const asked = new Set(Array.from(prompt.mentions.keys(), rootOf));
  return ({ mentions, length }) => {
    if (asked.size < FEWEST_PROMPT_STEMS || length < FEWEST_CONTENT_WORDS) return false;
    let used = 0;
    for (const [stem, places] of mentions) if (asked.has(rootOf(stem))) used += places.length;
    return used < LEAST_SHARE * length;
  };
}
