import { define, type Entry, type Index, perThousand, shared } from "../definition.ts";
import type { Essay } from "../essay/essay.ts";
import { WORD_CLASSES, type WordClass } from "../lists/kinds.ts";

const classCounts = shared((e) => {
  const counts = WORD_CLASSES.map(() => 0);
  for (const { classes } of e.terms) {
    for (let left = classes; left !== 0; left &= left - 1) counts[31 - Math.clz32(left & -left)]++;
  }
  return counts;
});

export const classIncidence =
  (name: WordClass) =>
  (essay: Essay): number =>
    perThousand(classCounts(essay)[WORD_CLASSES.indexOf(name)], essay);

const DESCRIPTIONS: Record<Exclude<WordClass, "academic">, readonly [title: string, examples: string]> = {
  first_person_singular: ["First person singular", "I, my"],
  first_person_plural: ["First person plural", "we, our"],
  second_person: ["Second person", "you, your"],
  third_person: ["Third person", "she, they"],
  indefinite_pronoun: ["Impersonal pronouns", "it, someone"],
  demonstrative: ["Demonstratives", "this, those"],
  quantifier: ["Quantifiers", "few, many"],
  modal: ["Modals", "can, must"],
  positive_emotion: ["Positive emotion", "happy, enjoy"],
  negative_emotion: ["Negative emotion", "hurt, awful"],
  anxiety: ["Anxiety", "worry, afraid"],
  anger: ["Anger", "hate, annoy"],
  sadness: ["Sadness", "cry, lonely"],
  social: ["Social words", "people, share"],
  family: ["Family", "parent, sister"],
  friend: ["Friends", "friend, classmate"],
  communication: ["Communication", "tell, discuss"],
  insight: ["Insight", "think, realise"],
  causation: ["Causation", "cause, effect"],
  discrepancy: ["Discrepancy", "should, wish"],
  certainty: ["Certainty", "always, sure"],
  perception: ["Perception", "see, loud"],
  achievement: ["Achievement", "goal, succeed"],
  time: ["Time", "day, soon"],
};

export const CATEGORIES: readonly Index[] = define(
  "categories",
  "grammar",
  Object.entries(DESCRIPTIONS).map(
    ([name, [title, examples]]): Entry => [
      `${name}_words`,
      title,
      `Incidence of words such as *${examples}*.`,
      classIncidence(name as WordClass),
    ],
  ),
);
