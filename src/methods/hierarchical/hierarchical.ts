import * as z from "zod";
import { type IndexedParameters, indexedMethod, linearSchema } from "../indexed/indexed-method.ts";
import type { Method, Step, TreeNode } from "../method.ts";
import fitFold, { learner } from "./learner.ts";
import type { Pile, Tree } from "./tree.ts";

const level = z.int().nonnegative();

const pileSchema: z.ZodType<Pile> = z.lazy(() =>
  z.object({
    lowest: level,
    highest: level,
    count: z.number(),
    fork: linearSchema
      .extend({ means: z.array(z.number()), lower: pileSchema, higher: pileSchema })
      .optional(),
  }),
);

function drawTree({ ruler, models }: IndexedParameters<Tree>, lesson: number): TreeNode {
  const drawPile = (branch: Step["branch"], { fork, ...pile }: Pile): TreeNode => ({
    branch,
    ...pile,
    indices:
      fork?.columns.map((column, at) => ({ index: ruler.names[column], weight: fork.weights[at] })) ?? [],
    children: fork ? [drawPile("lower", fork.lower), drawPile("higher", fork.higher)] : [],
  });
  const { words, paragraphs, shorter, longer } = models[lesson];
  return {
    branch: null,
    lowest: Math.min(shorter.lowest, longer.lowest),
    highest: Math.max(shorter.highest, longer.highest),
    count: longer.count + (words + paragraphs > 0 ? shorter.count : 0),
    indices: [
      { index: "words", threshold: words },
      ...(paragraphs > 0 ? [{ index: "paragraphs", threshold: paragraphs }] : []),
    ],
    children: [drawPile("shorter", shorter), drawPile("longer", longer)],
  };
}

/** McNamara et al.: sort essays by length, then each pile into low and high on its own indices, down to one score. */
export const hierarchical: Method<IndexedParameters<Tree>> = {
  ...indexedMethod({
    learner,
    job: { module: "methods/hierarchical/learner", run: fitFold },
    modelSchema: z.object({
      words: z.number(),
      paragraphs: z.number(),
      shorter: pileSchema,
      longer: pileSchema,
    }),
    hasSpace: true,
    worthThreads: 3000,
  }),
  drawTree,
};
