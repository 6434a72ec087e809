import type { Language, Sentence } from "../../language/language.ts";
import { createRandom, shuffle } from "../../learn/random.ts";
import type { SemanticSpace } from "./semantic-space.ts";
import { type SparseRow, singularVectors } from "./svd.ts";

const DIMENSIONS = 48;
const MOST_WORDS = 4000;
/** A word of fewer essays might identify a student, and its vector would be noise. */
const LEAST_ESSAYS = 3;
/** The sample, in content words, and the most that one essay may add to it. */
const SAMPLE_WORDS = 240_000;
const WORDS_PER_ESSAY = 2000;
/** A passage ends with the sentence that brings it to this many content words: about a paragraph. */
const PASSAGE_WORDS = 40;

/**
 * Latent semantic analysis (Deerwester et al. 1990) of a sample of the essays: a truncated SVD of their
 * passages by their stems, weighted by log(1 + count) × inverse passage frequency. With too few essays the
 * space is empty, and the indices that use it are NaN.
 *
 * @example
 * const space = fitSemanticSpace(texts.map((text) => english.tokenize(text)), english, 0);
 */
export function fitSemanticSpace(
  essays: readonly (readonly Sentence[])[],
  language: Language,
  seed: number,
): SemanticSpace {
  const random = createRandom(seed);
  const { stems, sample } = samplePassages(shuffle([...essays], random), language);
  const passages = sample.flat();
  const inEssays = countGroups(
    sample.map((essay) => essay.flat()),
    stems.length,
  );
  const inPassages = countGroups(passages, stems.length);
  const kept = [...stems.keys()]
    .filter((id) => inEssays[id] >= LEAST_ESSAYS)
    .sort((a, b) => inEssays[b] - inEssays[a] || a - b)
    .slice(0, MOST_WORDS);
  const columnOf = new Int32Array(stems.length).fill(-1);
  for (const [column, id] of kept.entries()) columnOf[id] = column;
  const weights = kept.map((id) => Math.log((passages.length + 1) / inPassages[id]));

  const rows = passages.map((passage) => weigh(passage, columnOf, weights));
  const axes = singularVectors(rows, kept.length, DIMENSIONS, random);
  const vectors = new Float32Array(kept.length * axes.length);
  for (const [dimension, axis] of axes.entries()) {
    for (let row = 0; row < kept.length; row++)
      vectors[row * axes.length + dimension] = weights[row] * axis[row];
  }
  return { words: kept.map((id) => stems[id]), dimensions: axes.length, vectors };
}

/** Each sampled essay as passages of ids, which are positions in `stems`. Copies of an essay count once. */
function samplePassages(
  essays: readonly (readonly Sentence[])[],
  language: Language,
): { stems: string[]; sample: number[][][] } {
  const stemOf = language.stemmer();
  const byStem = new Map<string, number>();
  const byForm = new Map<string, number>();
  function idOf(form: string): number {
    let id = byForm.get(form);
    if (id === undefined) {
      id = -1;
      if (!language.isStopWord(form) && !/\p{N}/u.test(form)) {
        const stem = stemOf(form);
        id = byStem.get(stem) ?? byStem.size;
        byStem.set(stem, id);
      }
      byForm.set(form, id);
    }
    return id;
  }

  const sample = new Map<string, number[][]>();
  let total = 0;
  for (const sentences of essays) {
    if (total >= SAMPLE_WORDS) break;
    const passages: number[][] = [[]];
    let size = 0;
    for (const { words } of sentences) {
      if (passages[passages.length - 1].length >= PASSAGE_WORDS) passages.push([]);
      for (const { form, kind } of words) {
        const id = kind === "word" && size < WORDS_PER_ESSAY ? idOf(form) : -1;
        if (id < 0) continue;
        passages[passages.length - 1].push(id);
        size++;
      }
    }
    const filled = passages.filter((passage) => passage.length > 0);
    const key = filled.join();
    if (!sample.has(key)) total += size;
    sample.set(key, filled);
  }
  return { stems: [...byStem.keys()], sample: [...sample.values()] };
}

/** In how many groups each id occurs. */
function countGroups(groups: readonly (readonly number[])[], ids: number): Int32Array {
  const counts = new Int32Array(ids);
  const lastGroup = new Int32Array(ids).fill(-1);
  for (const [at, group] of groups.entries()) {
    for (const id of group) {
      if (lastGroup[id] !== at) counts[id]++;
      lastGroup[id] = at;
    }
  }
  return counts;
}

/** A passage's row of the matrix, of length 1. */
function weigh(passage: readonly number[], columnOf: Int32Array, weights: readonly number[]): SparseRow {
  const counts = new Map<number, number>();
  for (const id of passage)
    if (columnOf[id] >= 0) counts.set(columnOf[id], (counts.get(columnOf[id]) ?? 0) + 1);
  const values = [...counts].map(([column, count]) => Math.log1p(count) * weights[column]);
  const length = Math.hypot(...values);
  return {
    columns: new Int32Array([...counts.keys()]),
    values: new Float64Array(values.map((value) => value / length)),
  };
}
