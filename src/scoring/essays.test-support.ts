import { createRandom } from "../learn/random.ts";
import { parseRubric } from "../rubric/parse.ts";

/** Made-up essays whose score is 1, plus a point each for being long, hedging, and having commas. */
export const essayRubric = parseRubric({
  language: "en",
  categories: { score: { scale: { min: 1, max: 4 } } },
  items: {
    parks: { kind: "essay", categories: ["score"] },
    buses: { kind: "essay", categories: ["score"] },
    pools: { kind: "essay", categories: ["score"] },
  },
});

const SUBJECTS = [
  "the city",
  "my school",
  "our town",
  "the mayor",
  "each family",
  "the council",
  "my friend",
  "the teacher",
];
const VERBS = ["needs", "wants", "builds", "likes", "plans", "uses", "keeps", "paints", "opens", "finds"];
const OBJECTS = [
  "a park",
  "more trees",
  "new roads",
  "a garden",
  "clean water",
  "a library",
  "old houses",
  "a market",
  "small shops",
];
const TIMES = [
  "in the spring",
  "after lunch",
  "on most days",
  "at night",
  "in the winter",
  "before class",
  "every year",
];

export function writeEssay(
  traits: { long: boolean; hedged: boolean; commas: boolean },
  random = createRandom(1),
): string {
  const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)];
  const sentences = Array.from({ length: (traits.long ? 14 : 5) + Math.floor(4 * random()) }, () => {
    const adverb = traits.hedged
      ? pick(["probably", "perhaps", "possibly"])
      : pick(["quickly", "finally", "simply", "already", "together"]);
    const text = `${pick(TIMES)}${traits.commas ? "," : ""} ${pick(SUBJECTS)} ${adverb} ${pick(VERBS)} ${pick(OBJECTS)}.`;
    return text[0].toUpperCase() + text.slice(1);
  });
  return sentences.join(" ");
}

export function essayResponses(count: number, seed = 1, items = ["parks", "buses"]) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const [long, hedged, commas] = [0, 1, 2].map(() => random() < 0.5);
    const labels = { score: 1 + Number(long) + Number(hedged) + Number(commas) };
    return {
      id: `e${index}`,
      item: items[index % items.length],
      text: writeEssay({ long, hedged, commas }, random),
      labels,
    };
  });
}
