import type { Signals } from "../../learn/calibration.ts";
import type { Sample } from "../../learn/sparse.ts";
import { openPool } from "../../parallel/pool.ts";
import type { Lesson, Trained, TrainingSet } from "../method.ts";
import { buildDesign } from "./design.ts";
import { FeatureReader } from "./features.ts";
import fitFold, { type FoldResult } from "./fit-fold.ts";
import { hashText } from "./hash.ts";
import { createHints, HINT_COUNT } from "./hints.ts";
import { countSharedWords } from "./lexicon.ts";
import type { FittedLearner, SparseParameters } from "./parameters.ts";
import type { Learner, Recipe } from "./recipe.ts";

/** Below this many characters of labelled text, summed over categories, threads cost more than they save. */
const WORTH_THREADS = 400_000;
/** The fold of no row: the final model holds nothing out. */
const NO_FOLD = -1;
/** A longer scale is a judgement of degree more than a count of ideas. */
const MOST_COUNTED_LEVELS = 5;

export async function trainSparse(recipe: Recipe, set: TrainingSet): Promise<Trained<SparseParameters>> {
  const { readings } = set;
  const lessons = set.lessons.map(trimScale);
  let work = 0;
  for (const { rows } of lessons) for (const row of rows) work += readings[row].text.length;
  // The threads start while this one lists the features.
  const job = { module: "methods/sparse/fit-fold", run: fitFold };
  const pool = await openPool(job, work < WORTH_THREADS ? 1 : set.threads);
  try {
    const options = {
      rich: recipe.rich,
      severalItems: readings.some(({ item }) => item !== readings[0].item),
      vocabularies: countSharedWords(set.rubric, readings),
    };
    const reader = new FeatureReader(set, options);
    const hintsOf = createHints(set, reader);
    const hints: number[][] = [];
    const { design, keys } = buildDesign(readings, reader, ({ item }) => {
      hints.push(recipe.rich ? hintsOf(item) : []);
    });

    let started = 0;
    let finished = 0;
    const runFold = async (lesson: Lesson, folds: Int32Array, fold: number): Promise<FoldResult> => {
      started++;
      const result = await pool.run({
        design,
        learners: chooseLearners(recipe, set, lesson),
        levelCount: lesson.levelCount,
        sample: sampleOutside(lesson, folds, fold),
        heldOut: lesson.rows.filter((_, at) => folds[at] === fold),
        keepsModels: fold === NO_FOLD,
        seeds: [set.seed, hashText(lesson.category), fold],
      });
      set.onProgress(++finished / started);
      return result;
    };
    const crossValidate = async (lesson: Lesson, folds: Int32Array): Promise<Signals> => {
      const foldCount = folds.reduce((most, fold) => Math.max(most, fold + 1), 0);
      const results = await Promise.all(
        Array.from({ length: foldCount }, (_, fold) => runFold(lesson, folds, fold)),
      );
      const learners = chooseLearners(recipe, set, lesson);
      const width = learners.length + (recipe.rich ? HINT_COUNT : 0);
      const values = new Float64Array(folds.length * width);
      const taken = new Int32Array(foldCount);
      for (const [at, fold] of folds.entries()) {
        const index = taken[fold]++;
        for (const [learner, signals] of results[fold].signals.entries())
          values[at * width + learner] = signals[index];
        values.set(hints[lesson.rows[at]], at * width + learners.length);
      }
      // A centroid is too crude to be trusted without evidence, so it counts as a hint.
      return { values, width, learnerCount: learners.filter(({ type }) => type !== "centroid").length };
    };
    const fitAll = async (lesson: Lesson): Promise<FittedLearner[]> => {
      const { models } = await runFold(lesson, new Int32Array(lesson.rows.length), NO_FOLD);
      return models;
    };

    const [fitted, heldOut] = await Promise.all([
      Promise.all(lessons.map(fitAll)),
      Promise.all(
        lessons.map((lesson) => Promise.all(lesson.splits.map((folds) => crossValidate(lesson, folds)))),
      ),
    ]);
    return {
      parameters: {
        ...options,
        keys,
        windowColumns: design.matrices.window.columnCount,
        wordColumns: design.matrices.words.columnCount,
        lessons: fitted,
      },
      heldOut,
    };
  } finally {
    await pool.close();
  }
}

/** Drops the unused levels at both ends. Labels in a corner of their scale would be too alike to learn well. */
function trimScale(lesson: Lesson): Lesson {
  const lowest = lesson.levels.reduce((least, level) => Math.min(least, level), lesson.levelCount - 2);
  const highest = lesson.levels.reduce((most, level) => Math.max(most, level), lowest + 1);
  return {
    ...lesson,
    levels: lesson.levels.map((level) => level - lowest),
    levelCount: highest - lowest + 1,
  };
}

function chooseLearners(
  recipe: Recipe,
  { rubric, readings }: TrainingSet,
  lesson: Lesson,
): readonly Learner[] {
  const countsIdeas =
    lesson.levelCount > 2 &&
    lesson.levelCount <= MOST_COUNTED_LEVELS &&
    lesson.rows.every((row) => rubric.items[readings[row].item].kind === "answer");
  return (countsIdeas && recipe.countingLearners) || recipe.learners;
}

function sampleOutside({ rows, levels, levelCount }: Lesson, folds: Int32Array, fold: number): Sample {
  const isInside = (_: number, at: number): boolean => folds[at] !== fold;
  return {
    rows: rows.filter(isInside),
    targets: new Float64Array(levels.filter(isInside)).map((level) => level / (levelCount - 1)),
  };
}
