import * as z from "zod";
import { essayProfileSchema } from "./essays/profile.ts";
import { PAIR_BASE } from "./pair-table.ts";

/** A word or a pair of words enters the profile only if this many different answers have it. */
export const FEWEST_ANSWERS = 3;

function isCounts(value: unknown): value is number[] {
  return Array.isArray(value) && value.every((count) => count === (count & 0x7fffffff));
}

// One check for the whole array: a schema for each of its many thousand numbers is slow to run.
const counts = z.custom<number[]>(isCounts, "expected a list of counts");
const pairs = counts.refine((packed) => packed.length % 2 === 0, "expected gaps and counts in turn");

const countsSchema = z
  .strictObject({
    /** Commonest first. */
    words: z.array(z.string()).max(PAIR_BASE),
    wordCounts: counts,
    /** The occurrences of content words: all of them, and those that other answers or the rubric share. */
    contentCount: z.int().min(0),
    sharedContentCount: z.int().min(0),
    /** Neighbours, as `packed.ts` describes. */
    shapeShape: pairs,
    wordShape: pairs,
    shapeWord: pairs,
    wordWord: pairs,
    letterLetter: pairs,
  })
  .refine(({ words, wordCounts }) => words.length === wordCounts.length, "expected a count for each word");

const limitsSchema = z.strictObject({
  shuffled: z.number(),
  keywords: z.number(),
  list: z.number(),
  gibberish: z.number(),
  language: z.number(),
});

/** What a class's answers look like, for each language. It is plain JSON, and part of the model file. */
export const flagProfileSchema = z.strictObject({
  languages: z.array(
    z.strictObject({
      tag: z.string(),
      /** The items that had training answers, and how many. */
      items: z.array(z.strictObject({ name: z.string(), answers: z.int().min(1) })),
      counts: countsSchema,
      limits: limitsSchema,
      essays: essayProfileSchema.optional(),
    }),
  ),
});

export type FlagProfile = z.output<typeof flagProfileSchema>;
export type Counts = z.output<typeof countsSchema>;
/** A number for each of the measures whose limits are learned. */
export type Measures = z.output<typeof limitsSchema>;
