import * as z from "zod";
import type { MethodName } from "../methods/methods.ts";
import type { Rubric } from "../rubric/schema.ts";
import type { FlagProfile } from "./flags/index.ts";

const calibrationSchema = z.object({
  centers: z.array(z.number()),
  slopes: z.array(z.number()),
  offsets: z.array(z.number()).min(2),
  meanLevel: z.number(),
  reliability: z.number().positive(),
});

const gaugeSchema = z.object({
  calibration: calibrationSchema,
  /** Cross-validated; quadratic on a scale. Null if there were too few examples to learn from. */
  kappa: z.number().nullable(),
});

export const trainedCategorySchema = z.object({
  name: z.string(),
  /** The number of labelled responses at each level of the scale. */
  examples: z.array(z.int().nonnegative()),
  /** The items that it has labels for. */
  items: z.array(z.string()),
  /** Its place among the method's lessons; null if there were too few examples to learn from. */
  lesson: z.int().nonnegative().nullable(),
  /** For answers to its items. */
  known: gaugeSchema,
  /** For answers to other items, measured by holding out whole items. Null unless it had several. */
  transfer: gaugeSchema.nullable(),
});

/** How signals become probabilities in one situation, and how well the result agreed with the labels. */
export type Gauge = z.output<typeof gaugeSchema>;
export type TrainedCategory = z.output<typeof trainedCategorySchema>;

/** What gives verdicts. */
export interface Learned {
  readonly rubric: Rubric;
  readonly method: MethodName;
  readonly seed: number;
  readonly categories: readonly TrainedCategory[];
  /** The method's own; see `Method`. */
  readonly parameters: unknown;
}

/** What training makes. It is plain data and never changes; `saveModel` writes it to a file. */
export interface Model extends Learned {
  readonly flags: FlagProfile;
}

/** The gauge for a category's verdicts on one item. */
export function gaugeFor(category: TrainedCategory, item: string): Gauge {
  return category.items.includes(item) ? category.known : (category.transfer ?? category.known);
}
