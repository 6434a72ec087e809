import type { Response } from "../src/rubric/response.ts";
import { languageOf } from "../src/rubric/rubric.ts";
import type { Rubric } from "../src/rubric/schema.ts";
import { rankKeywords } from "./gamed/keywords.ts";
import { MAKERS } from "./gamed/makers.ts";
import { Random } from "./gamed/random.ts";

export interface GamedAnswer {
  /** The flag that the answer should get. */
  readonly kind: keyof typeof MAKERS;
  readonly item: string;
  readonly text: string;
}

/** How many real answers to try for each gamed one, since not every answer is long enough to shuffle. */
const ATTEMPTS = 20;

/**
 * Makes `perKind` gamed answers of each kind, from real responses and from model-written texts. A rubric
 * without prompts gives no pasted prompts. Pass responses that the model was not trained on; their labels,
 * if any, pick the high-scoring keywords.
 */
export function makeGamedAnswers(
  rubric: Rubric,
  realResponses: readonly Pick<Response, "item" | "text" | "labels">[],
  seed: number,
  perKind = 100,
): GamedAnswer[] {
  if (realResponses.length === 0) return [];
  const random = new Random(seed);
  const items = new Set(realResponses.map(({ item }) => item));
  const keywords = new Map(
    [...items].map((name) => [name, rankKeywords(realResponses.filter(({ item }) => item === name))]),
  );
  return (Object.keys(MAKERS) as GamedAnswer["kind"][]).flatMap((kind) => {
    const answers: GamedAnswer[] = [];
    for (let attempt = 0; attempt < perKind * ATTEMPTS && answers.length < perKind; attempt++) {
      const { item, text: answer } = random.pick(realResponses);
      const { language } = new Intl.Locale(languageOf(rubric, item));
      const material = {
        language,
        prompt: rubric.items[item].prompt,
        answer,
        keywords: keywords.get(item) ?? [],
      };
      const text = MAKERS[kind](material, random);
      if (text !== undefined) answers.push({ kind, item, text });
    }
    return answers;
  });
}
