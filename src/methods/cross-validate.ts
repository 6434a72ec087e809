import { hashText } from "../language/hash.ts";
import type { Sample } from "../learn/sparse.ts";
import type { Lesson, TrainingSet } from "./method.ts";

/** One model to fit: on a fold's training rows, or on all of a lesson's. */
export interface Fold {
  readonly sample: Sample;
  /** The rows to give signals for. There are none for the final model, which is the only one that is kept. */
  readonly heldOut: Int32Array;
  readonly isFinal: boolean;
  readonly levelCount: number;
  readonly seeds: readonly number[];
}

export interface Fitted<Model> {
  /** By signal, then by held-out row. */
  readonly signals: readonly ArrayLike<number>[];
  readonly model?: Model;
}

/** The fold of no row. */
const NO_FOLD = -1;

/**
 * Fits each lesson on all its rows, and on each fold of each of its splits, all at once.
 * The held-out signals are by lesson and split, one row an example, end to end.
 */
export async function crossValidate<Model>(
  { lessons, seed, onProgress }: Pick<TrainingSet, "lessons" | "seed" | "onProgress">,
  fitFold: (fold: Fold, lesson: number) => Promise<Fitted<Model>>,
): Promise<{ models: Model[]; heldOut: Float64Array[][] }> {
  let started = 0;
  let finished = 0;

  async function runFold(lesson: Lesson, folds: Int32Array, fold: number): Promise<Fitted<Model>> {
    const { rows, levels, levelCount, category } = lesson;
    const isInside = (_: number, at: number): boolean => folds[at] !== fold;
    started++;
    const fitted = await fitFold(
      {
        sample: {
          rows: rows.filter(isInside),
          targets: new Float64Array(levels.filter(isInside)).map((level) => level / (levelCount - 1)),
        },
        heldOut: rows.filter((_, at) => folds[at] === fold),
        isFinal: fold === NO_FOLD,
        levelCount,
        seeds: [seed, hashText(category), fold],
      },
      lessons.indexOf(lesson),
    );
    onProgress(++finished / started);
    return fitted;
  }

  async function runSplit(lesson: Lesson, folds: Int32Array): Promise<Float64Array> {
    const foldCount = folds.reduce((most, fold) => Math.max(most, fold + 1), 0);
    const results = await Promise.all(
      Array.from({ length: foldCount }, (_, fold) => runFold(lesson, folds, fold)),
    );
    const width = results[0].signals.length;
    const values = new Float64Array(folds.length * width);
    const taken = new Int32Array(foldCount);
    for (let at = 0; at < folds.length; at++) {
      const { signals } = results[folds[at]];
      for (let signal = 0; signal < width; signal++)
        values[at * width + signal] = signals[signal][taken[folds[at]]];
      taken[folds[at]]++;
    }
    return values;
  }

  const [finals, heldOut] = await Promise.all([
    Promise.all(lessons.map((lesson) => runFold(lesson, new Int32Array(lesson.rows.length), NO_FOLD))),
    Promise.all(lessons.map((lesson) => Promise.all(lesson.splits.map((folds) => runSplit(lesson, folds))))),
  ]);
  return { models: finals.map(({ model }) => model as Model), heldOut };
}
