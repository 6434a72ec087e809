import { createRandom, shuffle } from "../learn/random.ts";
import { parseRubric } from "../rubric/parse.ts";

/** A made-up class whose labels follow from the phrases in its answers, so the right verdicts are known. */
export const classRubric = parseRubric({
  language: "en",
  categories: {
    light: { feedback: "What does the plant get from the sun?" },
    water: { feedback: "What do the roots take in?" },
    detail: { scale: { min: 1, max: 2, step: 0.5 } },
  },
  items: {
    bean: { categories: ["light", "water", "detail"] },
    oak: { categories: ["light", "water"] },
    moss: { categories: ["light", "water"] },
  },
});

const LIGHT = [
  "the leaves catch sunlight",
  "it is using sunlight",
  "sunlight falls on it",
  "it needs sunlight",
];
const WATER = ["the roots drink water", "water comes from the soil", "it is given water", "it needs water"];
const DETAILS = ["glucose is made", "oxygen is released"];
const FILLER = [
  ...["it grows tall", "we saw it in class", "the pot is big", "it is green", "my aunt has one"],
  ...["this takes a week", "the stem gets long", "it is alive", "we measured it", "it looks healthy"],
];

export function classResponses(count: number, seed = 1, items = ["bean", "oak"]) {
  const random = createRandom(seed);
  const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: count }, (_, index) => {
    const item = items[index % items.length];
    const [light, water] = [Number(random() < 0.5), Number(random() < 0.3)];
    const details = DETAILS.filter(() => random() < 0.5);
    const parts = [pick(FILLER), pick(FILLER), ...details];
    if (light) parts.push(pick(LIGHT));
    if (water) parts.push(pick(WATER));
    const text = shuffle(parts, random).reduce((all, part) => all + pick([". ", " and ", ", so "]) + part);
    const labels: Record<string, number> = { light, water };
    if (item === "bean") labels.detail = 1 + details.length / 2;
    return { id: `r${index}`, item, text: `${text}.`, labels };
  });
}
