import { shared } from "../definition.ts";
import type { WordType } from "./essay.ts";

/** The sentences from `first` up to but not including `end`. */
export interface Part {
  readonly first: number;
  readonly end: number;
  readonly words: number;
  /** Of the words that are not stop words. */
  readonly stems: ReadonlySet<number>;
}

export type Parts = Readonly<Record<"introduction" | "body" | "conclusion", Part>>;

/** A shorter paragraph at either end is a title, a greeting or a signature, and joins its neighbour. */
const SHORTEST_PART = 10;

export function stemsOf(words: readonly WordType[], stems = new Set<number>()): Set<number> {
  for (const { stem } of words) if (stem >= 0) stems.add(stem);
  return stems;
}

export function countShared(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let count = 0;
  for (const stem of a) if (b.has(stem)) count++;
  return count;
}

/**
 * The first paragraph, the last, and what lies between. An essay of under three paragraphs is cut at the first
 * and last fifth of its sentences, and one of under three sentences has no parts.
 */
export const partsOf = shared(({ sentences, paragraphs }): Parts | undefined => {
  const total = sentences.length;
  if (total < 3) return undefined;
  const ends: number[] = [];
  for (const paragraph of paragraphs) ends.push((ends.at(-1) ?? 0) + paragraph.sentences);
  const full = [...paragraphs.keys()].filter((at) => paragraphs[at].words.length >= SHORTEST_PART);
  const fifth = Math.round(total / 5);
  const [bodyStart, bodyEnd] =
    full.length >= 3 ? [ends[full[0]], ends[full[full.length - 1] - 1]] : [fifth, total - fifth];

  function part(first: number, end: number): Part {
    const stems = new Set<number>();
    let words = 0;
    for (const sentence of sentences.slice(first, end)) {
      stemsOf(sentence.words, stems);
      words += sentence.words.length;
    }
    return { first, end, words, stems };
  }
  return {
    introduction: part(0, bodyStart),
    body: part(bodyStart, bodyEnd),
    conclusion: part(bodyEnd, total),
  };
});
