import { availableParallelism } from "node:os";
import * as z from "zod";
import {
  fitSemanticSpace,
  INDICES,
  type SemanticSpace,
  semanticSpaceSchema,
  unwrap,
} from "../../indices/index.ts";
import type { Language, Sentence } from "../../language/language.ts";
import { numberKeys } from "../../learn/folds.ts";
import { findKnots, KNOT_COUNT, normalScore } from "../../learn/normal-scores.ts";
import { openPool } from "../../parallel/pool.ts";
import { languageOf } from "../../rubric/rubric.ts";
import type { Reading, Setting, TrainingSet } from "../method.ts";
import type { Essay, IndexTable } from "./learner.ts";
import measureBatch, { type Batch, createMeasurer, type Measurer } from "./measure.ts";

/** How to measure a new essay as the training essays were measured. */
export interface Ruler {
  /** The indices that varied in training. */
  readonly names: string[];
  /** `KNOT_COUNT` for each index. */
  readonly knots: Float32Array;
  /** By language. */
  readonly spaces: Record<string, SemanticSpace>;
  /** An essay's item is given to learners as its place here. */
  readonly items: string[];
}

export const rulerSchema: z.ZodType<Ruler> = z
  .object({
    names: z.array(z.string()),
    knots: z.instanceof(Float32Array),
    spaces: z.record(z.string(), semanticSpaceSchema),
    items: z.array(z.string()),
  })
  .refine(({ names, knots }) => knots.length === names.length * KNOT_COUNT);

/** A thread pays for loading the tagger once it has this many characters to read. */
const WORTH_A_THREAD = 300_000;
/** More batches would show progress more finely, but each starts with an empty cache of words. */
const LARGEST_BATCH = 2_000_000;
/** Learners split on these, so they stay even if they never vary. */
const ALWAYS_KEPT = ["words", "paragraphs"];

const knotsOf = (knots: Float32Array, column: number): Float32Array =>
  knots.subarray(column * KNOT_COUNT, (column + 1) * KNOT_COUNT);

/** Measures the essays of the set's lessons, on all cores. No label is involved. */
export async function buildIndexTable(
  set: TrainingSet,
  hasSpace: boolean,
): Promise<{ table: IndexTable; ruler: Ruler }> {
  const { readings } = set;
  const rowCount = readings.length;
  const { measured, spaces } = await measureAll(set, hasSpace);
  const columns = INDICES.map(({ name }, index) => {
    const raw = new Float32Array(rowCount).map((_, row) => measured[row]?.[index] ?? Number.NaN);
    return { name, raw, knots: findKnots(raw) };
  }).filter(({ name, knots }) => knots[0] < knots[KNOT_COUNT - 1] || ALWAYS_KEPT.includes(name));

  const [raw, values] = [0, 1].map(
    () => new Float32Array(new SharedArrayBuffer(4 * rowCount * columns.length)),
  );
  const knots = new Float32Array(columns.length * KNOT_COUNT);
  for (const [at, column] of columns.entries()) {
    knots.set(column.knots, at * KNOT_COUNT);
    raw.set(column.raw, at * rowCount);
    values.set(
      column.raw.map((value) => normalScore(column.knots, value)),
      at * rowCount,
    );
  }
  const names = columns.map(({ name }) => name);
  const shape = { rowCount, columnCount: columns.length };
  const items = readings.map(({ item }) => item);
  return {
    table: { names, scores: { ...shape, values }, raw: { ...shape, values: raw }, items: numberKeys(items) },
    ruler: { names, knots, spaces, items: [...new Set(items)] },
  };
}

async function measureAll(
  set: TrainingSet,
  hasSpace: boolean,
): Promise<{ measured: Float32Array[]; spaces: Ruler["spaces"] }> {
  const { rubric, readings, lessons, threads = availableParallelism() } = set;
  const rows = [...new Set(lessons.flatMap((lesson) => [...lesson.rows]))].sort((a, b) => a - b);
  const characters = rows.reduce((sum, row) => sum + readings[row].text.length, 0);
  const lanes = Math.min(threads, Math.ceil(characters / WORTH_A_THREAD));
  const pool = await openPool({ module: "methods/indexed/measure", run: measureBatch }, lanes);
  const names = INDICES.map(({ name }) => name);
  const measured: Float32Array[] = [];
  const spaces: Ruler["spaces"] = {};
  let done = 0;
  try {
    for (const [tag, language] of set.languages) {
      const own = rows.filter((row) => languageOf(rubric, readings[row].item) === tag);
      if (own.length === 0) continue;
      if (hasSpace)
        spaces[tag] = fitSemanticSpace(
          own.map((row) => unwrapped(readings[row], language)),
          language,
          set.seed,
        );
      const count = Math.max(1, lanes * Math.ceil(characters / LARGEST_BATCH / lanes) || 1);
      const batches = Array.from({ length: count }, async (_, turn) => {
        const part = own.filter((_, at) => at % count === turn);
        const essays: Batch["essays"] = part.map((row) => ({
          text: readings[row].text,
          prompt: rubric.items[readings[row].item].prompt,
        }));
        const values = await pool.run({ language: tag, names, space: spaces[tag], essays });
        for (const [at, row] of part.entries()) measured[row] = values[at];
        done += part.length;
        set.onProgress(done / rows.length);
      });
      await Promise.all(batches);
    }
  } finally {
    await pool.close();
  }
  return { measured, spaces };
}

/** The sentences as the indices see them, which join the lines of a hard-wrapped text. */
function unwrapped({ text, sentences }: Reading, language: Language): readonly Sentence[] {
  const joined = unwrap(text);
  return joined === text ? sentences : language.tokenize(joined);
}

export async function createEssayReader(
  ruler: Ruler,
  { rubric, languages }: Setting,
): Promise<(reading: Reading) => Essay> {
  const measurers = new Map<string, Measurer>();
  for (const tag of languages.keys())
    measurers.set(tag, await createMeasurer(tag, ruler.names, ruler.spaces[tag]));
  return ({ item, text }: Reading): Essay => {
    const raw = (measurers.get(languageOf(rubric, item)) as Measurer)(text, rubric.items[item].prompt);
    const scores = raw.map((value, column) => normalScore(knotsOf(ruler.knots, column), value));
    return { names: ruler.names, raw, scores, item: ruler.items.indexOf(item) };
  };
}
