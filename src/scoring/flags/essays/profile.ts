import * as z from "zod";

/** The parts of an essay: its first sentence, six equal stretches, and its last sentence. */
export const PARTS = 8;

const counts = z.array(z.int().min(0));
const spread = z.strictObject({ mean: z.number(), deviation: z.number().positive() });

const topicCounts = z
  .strictObject({
    essays: z.int().min(1),
    /** In alphabetical order. */
    stems: z.array(z.string()),
    /** For each stem, the essays that have it, and how often they do in all. */
    inEssays: counts,
    occurrences: counts,
  })
  .refine(
    ({ stems, inEssays, occurrences }) =>
      stems.length === inEssays.length && stems.length === occurrences.length,
    "expected counts for each stem",
  );

const topicSchema = z.strictObject({
  item: z.string(),
  counts: topicCounts,
  likeness: spread,
  familiarity: spread,
  limit: z.number(),
});

const placeCounts = z
  .strictObject({
    /** In rising order. */
    cues: counts,
    /** For each cue in turn, its count in each part. */
    inParts: counts,
  })
  .refine(({ cues, inParts }) => cues.length * PARTS === inParts.length, "expected counts for each cue");

/** What the essays of one language look like. It holds counts of words that several essays share. */
export const essayProfileSchema = z.strictObject({
  topics: z.array(topicSchema),
  order: z.strictObject({ counts: placeCounts, limit: z.number() }).optional(),
});

export type EssayProfile = z.output<typeof essayProfileSchema>;
export type Topic = z.output<typeof topicSchema>;
export type TopicCounts = z.output<typeof topicCounts>;
export type PlaceCounts = z.output<typeof placeCounts>;
export type Spread = z.output<typeof spread>;
