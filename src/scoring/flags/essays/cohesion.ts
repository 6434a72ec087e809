import type { Outline } from "./outline.ts";

/** The pull of a word's last mention, by the number of sentences since, from 1. Past these there is none. */
const PULL = Array.from({ length: 10 }, (_, between) => Math.exp(-between / 2));
/** The share of mentions that the pull explains. */
const PULLED = 0.3;
/** A word in more than this share of the sentences is the essay's theme, and is everywhere in any order. */
const THEME_SHARE = 0.6;

/** The mean pull between neighbouring mentions of a word that is in `count` sentences picked at random. */
function chancePull(count: number, sentences: number): number {
  let mean = 0;
  let further = 1;
  for (let between = 0; between < PULL.length && between <= sentences - count; between++) {
    const chance = (further * count) / (sentences - between);
    mean += chance * PULL[between];
    further -= chance;
  }
  return mean;
}

/** The log odds that an essay's words come back within a few sentences, rather than as a shuffle would have it. */
export function cohesionOf({ cues, mentions }: Outline): number {
  let odds = 0;
  for (const places of mentions.values()) {
    let count = 1;
    for (let at = 1; at < places.length; at++) if (places[at] !== places[at - 1]) count++;
    if (count < 2 || count > THEME_SHARE * cues.length) continue;
    const chance = chancePull(count, cues.length);
    for (let at = 1; at < places.length; at++) {
      const gap = places[at] - places[at - 1];
      if (gap > 0) odds += Math.log(1 - PULLED + (PULLED * (gap > PULL.length ? 0 : PULL[gap - 1])) / chance);
    }
  }
  return odds;
}
