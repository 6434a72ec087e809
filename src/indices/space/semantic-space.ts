import { z } from "zod";

/** Word vectors from latent semantic analysis. It is plain data, and is stored in model files. */
export const semanticSpaceSchema = z
  .object({
    /** Stems, each used by several essays. */
    words: z.array(z.string()),
    dimensions: z.int().min(0).max(1000),
    /** A row of `dimensions` numbers for each word, already multiplied by the word's weight. */
    vectors: z.custom<Float32Array>((value) => value instanceof Float32Array),
  })
  .refine(({ words, dimensions, vectors }) => vectors.length === words.length * dimensions, {
    message: "The semantic space does not have one vector for each word",
  });

export type SemanticSpace = z.infer<typeof semanticSpaceSchema>;
