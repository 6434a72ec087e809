import type { Reading } from "./readings.ts";
import type { WeightSum } from "./weights.ts";
import {
  type Division,
  divide,
  divisionFeatures,
  type Knowledge,
  readingFeatures,
  tagCode,
  tagFeatures,
} from "./word-features.ts";

export interface RankedReading {
  readonly reading: Reading;
  /** A log-probability, up to a constant. */
  readonly score: number;
}

/** No context outweighs a lead of this size. */
const MARGIN = 9;

/** The plausible readings of a word out of context, best first. There is always at least one. */
export function rankReadings(
  word: string,
  readings: readonly Reading[],
  knowledge: Knowledge,
  sum: WeightSum,
): RankedReading[] {
  const ranked: RankedReading[] = [];
  let division: Division | undefined;
  let divisionScore = 0;
  let tag = -1;
  let tagScore = 0;
  let best = Number.NEGATIVE_INFINITY;
  // Readings come grouped by division and then by tag, so what they share is summed once.
  for (const reading of readings) {
    if (division?.rest.length !== word.length - reading.prefixLength) {
      division = divide(word, reading.prefixLength, knowledge);
      divisionFeatures(sum, division);
      divisionScore = sum.take();
      tag = -1;
    }
    if (tag !== tagCode(reading)) {
      tag = tagCode(reading);
      tagFeatures(sum, division, tag);
      tagScore = sum.take();
    }
    readingFeatures(sum, division, reading, knowledge);
    const score = divisionScore + tagScore + sum.take();
    best = Math.max(best, score);
    if (score > best - MARGIN) ranked.push({ reading, score });
  }
  return ranked.filter(({ score }) => score > best - MARGIN).sort((a, b) => b.score - a.score);
}
