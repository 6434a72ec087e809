import type { Contribution } from "../methods/method.ts";
import { roundTo } from "../metrics/rounding.ts";
import type { Evidence } from "./result.ts";

const MOST_SPANS = 3;
/** A word is evidence from this share of the strongest word's weight. */
const LEAST_SHARE = 0.25;
/** In log-odds. Less than this drove nothing. */
const LEAST_WEIGHT = 0.05;
/** Weak words between two strong ones, such as "of the", stay in the span. */
const LONGEST_BRIDGE = 2;
const SENTENCE_END = /[.!?\n。؟]/u;

/** Joins the words that pushed hardest in one direction (1 for up, -1 for down) into a few spans. */
export function findEvidence(text: string, words: readonly Contribution[], direction: 1 | -1): Evidence[] {
  const strongest = words.reduce((most, { weight }) => Math.max(most, direction * weight), 0);
  const least = Math.max(LEAST_WEIGHT, LEAST_SHARE * strongest);
  const spans: { start: number; end: number; weight: number; lastWord: number }[] = [];
  for (const [at, { start, end, weight }] of words.entries()) {
    if (direction * weight < least) continue;
    const open = spans.at(-1);
    if (open && at - open.lastWord <= LONGEST_BRIDGE + 1 && !SENTENCE_END.test(text.slice(open.end, start))) {
      Object.assign(open, { end, weight: open.weight + weight, lastWord: at });
    } else {
      spans.push({ start, end, weight, lastWord: at });
    }
  }
  return spans
    .sort((a, b) => direction * (b.weight - a.weight))
    .slice(0, MOST_SPANS)
    .map(({ start, end, weight }) => ({
      start,
      end,
      text: text.slice(start, end),
      weight: roundTo(weight, 3),
    }));
}
