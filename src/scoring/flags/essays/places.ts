import { FEWEST_ANSWERS } from "../profile.ts";
import { isOpening } from "./cue.ts";
import type { Outline } from "./outline.ts";
import { PARTS, type PlaceCounts } from "./profile.ts";

/** A rarer cue says little about where it belongs. */
const FEWEST_OCCURRENCES = 5;
/** Pseudo-counts that pull a cue towards having no place of its own. */
const PRIOR = 3;
/** The cues of one sentence are far from independent, so each counts for less than one. */
const WEIGHT = { word: 0.5, opening: 0.75 };

/** The first and the last sentence are parts by themselves. */
function partOf(sentence: number, sentences: number): number {
  if (sentence === 0) return 0;
  return 1 + Math.floor(((PARTS - 2) * (sentence - 1)) / (sentences - 2));
}

/** Counts, for the cues that several essays share, in which part of an essay they come. */
export function countPlaces(essays: readonly Outline[]): PlaceCounts {
  const tallies = new Map<
    number,
    { inParts: number[]; count: number; essays: number; last: Outline | undefined }
  >();
  for (const essay of essays) {
    essay.cues.forEach((cues, sentence) => {
      const part = partOf(sentence, essay.cues.length);
      for (const cue of cues) {
        let tally = tallies.get(cue);
        if (tally === undefined) {
          tally = { inParts: new Array(PARTS).fill(0), count: 0, essays: 0, last: undefined };
          tallies.set(cue, tally);
        }
        tally.inParts[part]++;
        tally.count++;
        if (tally.last !== essay) tally.essays++;
        tally.last = essay;
      }
    });
  }
  const shared = [...tallies]
    .filter(([, tally]) => tally.essays >= FEWEST_ANSWERS && tally.count >= FEWEST_OCCURRENCES)
    .sort(([a], [b]) => a - b);
  return { cues: shared.map(([cue]) => cue), inParts: shared.flatMap(([, { inParts }]) => inParts) };
}

/** For each cue and part, the weighted log of how much more often than by chance the cue comes there. */
function weigh({ cues, inParts }: PlaceCounts): Float64Array {
  const ofCue = new Float64Array(cues.length);
  const ofPart = new Float64Array(PARTS);
  let total = 0;
  inParts.forEach((count, cell) => {
    ofCue[Math.floor(cell / PARTS)] += count;
    ofPart[cell % PARTS] += count;
    total += count;
  });
  return Float64Array.from(inParts, (count, cell) => {
    const cue = Math.floor(cell / PARTS);
    const expected = (ofCue[cue] * ofPart[cell % PARTS]) / (total || 1);
    return (
      (isOpening(cues[cue]) ? WEIGHT.opening : WEIGHT.word) * Math.log((count + PRIOR) / (expected + PRIOR))
    );
  });
}

/** Keeps a very long sentence from overflowing, and from deciding alone. */
const MOST_LOG_ODDS = 8;

/**
 * Makes a function that gives the log odds that an essay's sentences are where they belong rather than
 * anywhere. Each is compared with how well the essay's other sentences would fit its place.
 */
export function createPlacement(counts: PlaceCounts): (essay: Outline) => number {
  const rows = new Map(counts.cues.map((cue, index) => [cue, index * PARTS]));
  const weights = weigh(counts);
  const fit = new Float64Array(PARTS);
  return ({ cues: sentences }) => {
    const { length } = sentences;
    const sizes = new Float64Array(PARTS);
    for (let at = 0; at < length; at++) sizes[partOf(at, length)]++;
    const meanFit = new Float64Array(PARTS);
    let odds = 0;
    for (let at = 0; at < length; at++) {
      fit.fill(0);
      for (const cue of sentences[at]) {
        const row = rows.get(cue);
        if (row !== undefined) for (let part = 0; part < PARTS; part++) fit[part] += weights[row + part];
      }
      let sum = 0;
      for (let part = 0; part < PARTS; part++) {
        fit[part] = Math.exp(Math.max(-MOST_LOG_ODDS, Math.min(fit[part], MOST_LOG_ODDS)));
        sum += fit[part] * sizes[part];
      }
      for (let part = 0; part < PARTS; part++) meanFit[part] += fit[part] / sum / length;
      odds += Math.log(fit[partOf(at, length)] / sum);
    }
    return sizes.reduce((rest, size, part) => rest - size * Math.log(meanFit[part]), odds);
  };
}
