import type { Response } from "../../src/rubric/response.ts";
import { wordsOf } from "./makers.ts";

/** The commonest words of a language are its grammar, which a student leaves out of a list. */
const GRAMMAR = new Set(
  wordsOf(`the and that this these those with from have has had was were are will would could should they them
    their there then than what which when how why who because into also but not for you your its can each other
    der die das den dem des und ist sind ein eine einer einen nicht mit von auf für dass sich wird werden auch bei
    wenn man durch aus als zum zur kann של את על עם הוא היא זה לא כי גם אם או כל אני אתה כדי אשר הם יש היה להיות`),
);

function keywordsOf(text: string): Set<string> {
  return new Set(wordsOf(text.toLowerCase()).filter((word) => /^\p{L}{3}/u.test(word) && !GRAMMAR.has(word)));
}

function totalOf({ labels = {} }: Pick<Response, "labels">): number {
  return Object.values(labels).reduce((sum, value) => sum + value, 0);
}

/** An item's words, ranked by how many answers use them and by how much those answers score above the mean. */
export function rankKeywords(responses: readonly Pick<Response, "text" | "labels">[]): string[][] {
  const mean = responses.reduce((sum, response) => sum + totalOf(response), 0) / responses.length;
  const tallies = new Map<string, { uses: number; gain: number }>();
  for (const response of responses) {
    const gain = totalOf(response) - mean;
    for (const word of keywordsOf(response.text)) {
      const tally = tallies.get(word) ?? { uses: 0, gain: 0 };
      tallies.set(word, { uses: tally.uses + 1, gain: tally.gain + gain });
    }
  }
  const byUses = [...tallies].sort(([, a], [, b]) => b.uses - a.uses);
  const byGain = byUses.toSorted(([, a], [, b]) => b.gain - a.gain);
  return [byUses, byGain].map((ranked) => ranked.map(([word]) => word));
}
