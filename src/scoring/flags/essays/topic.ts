import { FEWEST_ANSWERS } from "../profile.ts";
import type { Outline } from "./outline.ts";
import type { Topic, TopicCounts } from "./profile.ts";

/** Two views of how close an essay is to an item's essays. Higher is closer. */
export interface Closeness {
  /** Whether it dwells on the words that they dwell on. */
  readonly likeness: number;
  /** Whether its words are ones that they use at all. */
  readonly familiarity: number;
}

/** Fewer content words say too little about the topic. */
export const FEWEST_CONTENT_WORDS = 15;
/** A word of the prompt counts as if at least this share of the essays had it. */
const PROMPT_SHARE = 0.3;
/** What a word's first occurrence in an essay is discounted by. Words of the topic come again; general ones do not. */
const FIRST_OCCURRENCE = 0.8;
/** The share of essays that is assumed for a word which hardly any has. */
const STRANGE_SHARE = 0.01;
/** Added to a cosine before its log is taken, since all cosines below it mean much the same. */
const LOW_COSINE = 0.1;
/** An essay with this share of the usual cosine is on the topic, however rich the rest of its vocabulary. */
const PLAINLY_ON_TOPIC = 0.5;
const WEIGHT = { likeness: 0.6, familiarity: 0.4 };

/** Counts the stems that several essays share, and those of the prompt. */
export function countTopic(essays: readonly Outline[], prompt: Outline): TopicCounts {
  const tallies = new Map<string, { inEssays: number; occurrences: number }>();
  for (const { mentions } of essays) {
    mentions.forEach(({ length }, stem) => {
      const tally = tallies.get(stem);
      if (tally === undefined) tallies.set(stem, { inEssays: 1, occurrences: length });
      else {
        tally.inEssays++;
        tally.occurrences += length;
      }
    });
  }
  const least = Math.max(FEWEST_ANSWERS, Math.ceil(PROMPT_SHARE * essays.length));
  for (const stem of prompt.mentions.keys()) {
    if ((tallies.get(stem)?.inEssays ?? 0) < least)
      tallies.set(stem, { inEssays: least, occurrences: least });
  }
  const shared = [...tallies]
    .filter(([, { inEssays }]) => inEssays >= FEWEST_ANSWERS)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    essays: essays.length,
    stems: shared.map(([stem]) => stem),
    inEssays: shared.map(([, { inEssays }]) => inEssays),
    occurrences: shared.map(([, { occurrences }]) => occurrences),
  };
}

/** Makes a function that compares an essay with counted ones. */
export function createCloseness({
  essays,
  stems,
  inEssays,
  occurrences,
}: TopicCounts): (essay: Outline) => Closeness {
  const indexes = new Map(stems.map((stem, index) => [stem, index]));
  const weights = occurrences.map((count, index) => count - FIRST_OCCURRENCE * inEssays[index]);
  const norm = Math.sqrt(weights.reduce((sum, weight) => sum + weight ** 2, 0)) || 1;
  const logShares = inEssays.map((count) => Math.log(count / essays + STRANGE_SHARE));
  const strange = Math.log(0.5 / essays + STRANGE_SHARE);
  return ({ mentions, length }) => {
    let product = 0;
    let squares = 0;
    let logShare = 0;
    mentions.forEach(({ length: count }, stem) => {
      const index = indexes.get(stem);
      squares += count ** 2;
      product += index === undefined ? 0 : count * weights[index];
      logShare += count * (index === undefined ? strange : logShares[index]);
    });
    const cosine = product / norm / Math.sqrt(squares);
    return { likeness: Math.log(Math.max(cosine, 0) + LOW_COSINE), familiarity: logShare / length };
  };
}

/** How far an essay falls below the usual closeness, in standard deviations averaged over the two views. */
export function distanceOf(closeness: Closeness, usual: Pick<Topic, keyof Closeness>): number {
  const below = (view: keyof Closeness): number =>
    (usual[view].mean - closeness[view]) / usual[view].deviation;
  return WEIGHT.likeness * below("likeness") + WEIGHT.familiarity * below("familiarity");
}

/** Makes the test of whether an essay is off a learned topic. */
export function createTopicTest(topic: Topic): (essay: Outline) => boolean {
  const measure = createCloseness(topic.counts);
  const cosineOf = (likeness: number): number => Math.exp(likeness) - LOW_COSINE;
  const enough = PLAINLY_ON_TOPIC * cosineOf(topic.likeness.mean);
  return (essay) => {
    if (essay.length < FEWEST_CONTENT_WORDS) return false;
    const closeness = measure(essay);
    return cosineOf(closeness.likeness) < enough && distanceOf(closeness, topic) > topic.limit;
  };
}
