import * as z from "zod";
import type { Wording } from "./schema.ts";

/** The messages of essay feedback, by the names that a rubric uses, and what each can fill in. */
export const PLACEHOLDERS = {
  short: ["quote", "count"],
  repeated_sentence: ["quote"],
  one_block: ["quote", "count"],
  long_paragraph: ["quote", "count"],
  scattered: ["quote", "count"],
  copied_prompt: ["quote"],
  bare_reply: ["quote"],
  announcement: ["quote"],
  thin_opening: ["quote"],
  thin_paragraph: ["quote"],
  no_reasons: ["quote"],
  no_examples: ["quote"],
  one_sided: ["quote"],
  unfinished: ["quote"],
  no_closing: ["quote"],
  copied_ending: ["quote"],
  thin_ending: ["quote"],
  topic_jump: ["quote"],
  few_links: ["quote", "count"],
  vague_words: ["quote", "count", "word"],
  repeated_word: ["quote", "count", "word"],
  long_sentence: ["quote", "count"],
  same_openers: ["quote", "count", "word"],
  one_more_point: ["quote", "count"],
  reread: ["quote"],
} as const;

export type MessageName = keyof typeof PLACEHOLDERS;
export const MESSAGE_NAMES = Object.keys(PLACEHOLDERS) as MessageName[];

/** A name between braces. */
export const PLACEHOLDER = /\{([^{}]*)\}/g;

/** The schema of a rubric's own strategy messages, given that of a text. */
export function strategyMessagesSchema<Text extends z.ZodType<Wording>>(wording: Text) {
  const message = z.union([wording, z.literal(false)], {
    error: "expected a text, a text for each language tag, or false",
  });
  return z
    .partialRecord(z.enum(MESSAGE_NAMES), message)
    .superRefine((messages, context) => {
      for (const name of MESSAGE_NAMES) {
        const given: Wording = messages[name] || {};
        for (const [tag, text] of Object.entries(typeof given === "string" ? { "": given } : given)) {
          const path = tag === "" ? [name] : [name, tag];
          for (const message of placeholderProblems(name, text)) {
            context.addIssue({ code: "custom", path, message });
          }
        }
      }
    })
    .describe("Replaces messages of essay feedback, by name. `false` switches one off.");
}

function placeholderProblems(name: MessageName, text: string): string[] {
  const known = PLACEHOLDERS[name].map((key) => `{${key}}`);
  const unknown = (text.match(PLACEHOLDER) ?? []).filter((found) => !known.includes(found));
  return unknown.map((found) => `${found} is not among this message's placeholders (${known.join(", ")})`);
}
