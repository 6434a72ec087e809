import * as z from "zod";

const weights = z.instanceof(Float32Array).refine((values) => {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return false;
  return true;
});

const fitted = z.object({
  scope: z.enum(["bag", "window"]),
  evenness: z.number(),
  weights,
  bias: z.number(),
});

const shape = z.object({
  rich: z.boolean(),
  severalItems: z.boolean(),
  vocabularies: z.record(z.string(), z.array(z.tuple([z.string(), z.number()]))),
  /** The feature key of each column, from column 1 on. */
  keys: z.instanceof(Int32Array),
  /** How many columns occur in sequences, with column 0. */
  windowColumns: z.int().positive(),
  /** By lesson, then by learner. */
  lessons: z.array(z.array(fitted)),
});

/** All that scoring needs, so that a change of recipe leaves stored models as they are. */
export interface SparseParameters extends Omit<z.output<typeof shape>, "keys" | "lessons"> {
  readonly keys: Int32Array;
  readonly lessons: FittedLearner[][];
}

export interface FittedLearner extends Omit<z.output<typeof fitted>, "weights"> {
  readonly weights: Float32Array;
}

export function parametersSchema(lessonCount: number): z.ZodType<SparseParameters> {
  return shape.refine(
    ({ keys, windowColumns, lessons }) =>
      lessons.length === lessonCount &&
      lessons
        .flat()
        .every(
          ({ scope, weights }) => weights.length === (scope === "bag" ? keys.length + 1 : windowColumns),
        ),
  );
}
