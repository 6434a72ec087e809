import * as z from "zod";
import type { Language, Sentence } from "../../language/language.ts";
import type { Rubric } from "../../rubric/schema.ts";

export type Flag =
  "blank" | "keywords" | "shuffled" | "prompt" | "repeated" | "gibberish" | "language" | "instructions";

export const flagProfileSchema = z.object({});
export type FlagProfile = z.output<typeof flagProfileSchema>;

export interface TokenizedResponse {
  readonly item: string;
  readonly text: string;
  readonly sentences: readonly Sentence[];
}

export function learnFlagProfile(
  _rubric: Rubric,
  _responses: readonly TokenizedResponse[],
  _languages: ReadonlyMap<string, Language>,
): FlagProfile {
  return {};
}

export function createFlagger(
  _profile: FlagProfile,
  _rubric: Rubric,
  _languages: ReadonlyMap<string, Language>,
): (response: TokenizedResponse) => Flag[] {
  return ({ sentences }) =>
    sentences.some(({ words }) => words.some(({ kind }) => kind !== "punctuation")) ? [] : ["blank"];
}
