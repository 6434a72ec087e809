import type { Contribution } from "../methods/method.ts";
import { roundTo } from "../metrics/rounding.ts";
import type { Evidence } from "./result.ts";

const MOST_SPANS = 3;
/** A word is evidence from this share of the strongest word's weight. */
const LEAST_SHARE = 0.25;
/** In log-odds. Less drove nothing. Against a category it takes more, as any word off its topic leans a little that way. */
const LEAST_WEIGHT = { for: 0.05, against: 0.3 };
/** Weak words between two strong ones, such as "of the", stay in the span. */
const LONGEST_BRIDGE = 2;
const SENTENCE_END = /[.!?\n。؟]/u;

/** Joins the words that pushed hardest in one direction (1 for up, -1 for down) into a few spans. */
export function findEvidence(text: string, words: readonly Contribution[], direction: 1 | -1): Evidence[] {
  const strongest = words.reduce((most, { weight }) => Math.max(most, direction * weight), 0);
  const least = Math.max(LEAST_WEIGHT[direction > 0 ? "for" : "against"], LEAST_SHARE * strongest);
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

/** A negation reaches this many words on, and this many back: to its subject, as in "oxygen is not needed". */
const NEGATED = { after: 4, before: 2 };
const DENIED_SHARE = 0.5;

/**
 * Whether most of what pushed a verdict up stands beside one of these negations. Linear learners cannot
 * weigh a denial that they were never shown, so they would give "does not carry oxygen" full credit.
 */
export function restsOnDenial(
  text: string,
  words: readonly Contribution[],
  negations: readonly number[],
): boolean {
  const denied = new Set<number>();
  for (const at of negations) {
    for (
      let other = Math.max(0, at - NEGATED.before);
      other <= Math.min(words.length - 1, at + NEGATED.after);
      other++
    ) {
      const between = text.slice(words[Math.min(at, other)].start, words[Math.max(at, other)].start);
      if (!SENTENCE_END.test(between)) denied.add(other);
    }
  }
  const pushOf = (some: readonly Contribution[]): number =>
    some.reduce((sum, { weight }) => sum + Math.max(0, weight), 0);
  return pushOf(words.filter((_, at) => denied.has(at))) > DENIED_SHARE * pushOf(words);
}
