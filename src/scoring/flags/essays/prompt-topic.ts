import type { Outline } from "./outline.ts";

/** A shorter prompt, such as a title, is too easily answered in other words. */
const FEWEST_PROMPT_STEMS = 6;
/** A shorter essay may miss the prompt's words by chance. */
const FEWEST_CONTENT_WORDS = 60;
/** An essay is off the topic if it has less than this share of the prompt's stems. */
const LEAST_SHARE = 0.05;
/** Stems that start with the same letters count as one, since a stemmer leaves "drive" and "driver" apart. */
const ROOT_LETTERS = 4;

function rootsOf({ mentions }: Outline): Set<string> {
  return new Set(Array.from(mentions.keys(), (stem) => stem.slice(0, ROOT_LETTERS)));
}

/** Makes the test for an item without training essays: a long essay with next to none of the prompt's words. */
export function createPromptTopicTest(prompt: Outline): (essay: Outline) => boolean {
  const asked = [...rootsOf(prompt)];
  return (essay) => {
    if (asked.length < FEWEST_PROMPT_STEMS || essay.length < FEWEST_CONTENT_WORDS) return false;
    const used = rootsOf(essay);
    return asked.filter((root) => used.has(root)).length < LEAST_SHARE * asked.length;
  };
}
