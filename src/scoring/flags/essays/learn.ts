import type { Language } from "../../../language/language.ts";
import { mean } from "../../../learn/sparse.ts";
import type { Rubric } from "../../../rubric/schema.ts";
import type { TokenizedResponse } from "../flag.ts";
import { sample } from "../sample.ts";
import { createDisorder, FEWEST_SENTENCES } from "./disorder.ts";
import { type LimitRule, limitOf } from "./limit.ts";
import { createOutliner, type Outline } from "./outline.ts";
import { countPlaces } from "./places.ts";
import type { EssayProfile, Spread, Topic } from "./profile.ts";
import { countTopic, createCloseness, distanceOf, FEWEST_CONTENT_WORDS } from "./topic.ts";

/** With fewer essays, nothing is known of how they vary. */
const FEWEST_ESSAYS = 20;
/** Characters of text beyond which more essays take longer, and hardly help. */
const MOST_CHARACTERS = { ofItem: 1_500_000, ofAllItems: 3_500_000, forOrder: 1_800_000 };
const FOLDS = 4;

const OFF_TOPIC: LimitRule = { share: 0.007, prior: 2.55, caution: 2.5, floor: 2.2 };
const DISORDER: LimitRule = { share: 0.004, prior: 9, caution: 20, floor: 5 };
/** Essays written from one template hardly vary, and would make any other look far off. */
const LEAST_DEVIATION = 0.08;

/** Measures each essay by what the other folds teach. */
function heldOut<T>(essays: readonly Outline[], learn: (others: Outline[]) => (essay: Outline) => T): T[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const measure = learn(essays.filter((_, at) => at % FOLDS !== fold));
    return essays.filter((_, at) => at % FOLDS === fold).map(measure);
  }).flat();
}

function spreadOf(values: readonly number[]): Spread {
  const centre = mean(values);
  const deviation = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
  // Rounding keeps the last bits of a logarithm out of the model file.
  return {
    mean: Number(centre.toFixed(4)),
    deviation: Number(Math.max(deviation, LEAST_DEVIATION).toFixed(4)),
  };
}

function learnTopic(item: string, all: readonly Outline[], prompt: Outline): Topic[] {
  const essays = all.filter(({ length }) => length >= FEWEST_CONTENT_WORDS);
  if (essays.length < FEWEST_ESSAYS) return [];
  const measured = heldOut(essays, (others) => createCloseness(countTopic(others, prompt)));
  const usual = {
    likeness: spreadOf(measured.map(({ likeness }) => likeness)),
    familiarity: spreadOf(measured.map(({ familiarity }) => familiarity)),
  };
  const limit = limitOf(
    measured.map((closeness) => distanceOf(closeness, usual)),
    OFF_TOPIC,
  );
  return [{ item, counts: countTopic(essays, prompt), ...usual, limit }];
}

function learnOrder(all: readonly Outline[]): EssayProfile["order"] {
  const essays = all.filter(({ cues }) => cues.length >= FEWEST_SENTENCES);
  if (essays.length < FEWEST_ESSAYS) return undefined;
  const measured = heldOut(essays, (others) => createDisorder(countPlaces(others)));
  return { counts: countPlaces(essays), limit: limitOf(measured, DISORDER) };
}

/** Learns the topics and the order of the essays among one language's responses. Undefined if there are none. */
export function learnEssayProfile(
  rubric: Rubric,
  responses: readonly TokenizedResponse[],
  language: Language,
): EssayProfile | undefined {
  const byItem = new Map<string, TokenizedResponse[]>();
  for (const response of responses) {
    const { item } = response;
    if (rubric.items[item].kind === "essay" && !byItem.get(item)?.push(response))
      byItem.set(item, [response]);
  }
  if (byItem.size === 0) return undefined;
  const outline = createOutliner(language);
  const budget = Math.min(
    MOST_CHARACTERS.ofItem,
    Math.max(MOST_CHARACTERS.ofAllItems / byItem.size, 250_000),
  );
  // Copies count once, or three students who copied would put all their words in the profile.
  const seen = new Set<string>();
  const read = [...byItem].map(([item, all]) => {
    const essays = sample(all, budget).flatMap(({ text, sentences }) => {
      const essay = outline(sentences);
      const key = [...essay.mentions.keys()].join(" ");
      return seen.size < seen.add(key).size ? [{ text, essay }] : [];
    });
    return { item, essays };
  });
  const outlines = (some: readonly { essay: Outline }[]): Outline[] => some.map(({ essay }) => essay);
  const topics = read.flatMap(({ item, essays }) =>
    learnTopic(item, outlines(essays), outline(language.tokenize(rubric.items[item].prompt ?? ""))),
  );
  const order = learnOrder(
    outlines(
      sample(
        read.flatMap(({ essays }) => essays),
        MOST_CHARACTERS.forOrder,
      ),
    ),
  );
  return order ? { topics, order } : { topics };
}
