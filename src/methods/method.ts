import type * as z from "zod";
import type { Language, Sentence, Span } from "../language/language.ts";
import type { Signals } from "../learn/calibration.ts";
import type { Rubric } from "../rubric/schema.ts";

/** All that a method may see of a response. */
export interface Reading {
  readonly item: string;
  readonly text: string;
  readonly sentences: readonly Sentence[];
}

export interface Setting {
  readonly rubric: Rubric;
  /** By the tag that `languageOf` gives. */
  readonly languages: ReadonlyMap<string, Language>;
}

/** One category's labelled responses. */
export interface Lesson {
  readonly category: string;
  readonly levelCount: number;
  /** Positions in the training set's readings. */
  readonly rows: Int32Array;
  /** The label of each of `rows`, as a level. */
  readonly levels: Int32Array;
  /** Ways to split `rows` for cross-validation; each gives every row a fold, counted from 0. */
  readonly splits: readonly Int32Array[];
}

export interface TrainingSet extends Setting {
  readonly readings: readonly Reading[];
  readonly lessons: readonly Lesson[];
  readonly seed: number;
  /** The most threads to use; all cores if undefined. */
  readonly threads?: number;
  /** Takes the share of the work that is done, from 0 to 1. */
  readonly onProgress: (done: number) => void;
}

export interface Trained<Parameters> {
  /** JSON and typed arrays only: this goes into the model file. */
  readonly parameters: Parameters;
  /** By lesson and split: each row's signals from a model that did not see the row's fold. */
  readonly heldOut: readonly (readonly Signals[])[];
}

/** A word, and how far it pushed a verdict up (above 0) or down. */
export interface Contribution extends Span {
  readonly weight: number;
}

/** A method's view of one response. It is valid until the method is given the next. */
export interface Assessment {
  signals(lesson: number): ArrayLike<number>;
  /** Every word in order, given how much each signal counts. */
  contributions(lesson: number, slopes: readonly number[]): Contribution[];
}

/**
 * A way to learn from labelled responses. A method gives raw signals, and out-of-fold signals for its
 * training rows. Calibration, values, evidence, totals and feedback follow from them, once for all methods.
 */
export interface Method<Parameters = unknown> {
  train(set: TrainingSet): Promise<Trained<Parameters>>;
  /** Checks parameters that come from a model file with this many lessons. */
  schema(lessonCount: number): z.ZodType<Parameters>;
  /** The setting's rubric may have items that training did not see. */
  load(parameters: Parameters, setting: Setting): (reading: Reading) => Assessment;
}
