import {
  contextFeatures,
  fixedNeighbour,
  neighbourOf,
} from "../../src/language/hebrew/morphology/context-features.ts";
import { type Reading, readingsOf } from "../../src/language/hebrew/morphology/readings.ts";
import { keyOf } from "../../src/language/hebrew/morphology/spelling.ts";
import {
  type Division,
  divide,
  divisionFeatures,
  type Knowledge,
  readingFeatures,
  tagCode,
  tagFeatures,
} from "../../src/language/hebrew/morphology/word-features.ts";
import type { Example } from "./examples.ts";
import { collect, type Learner } from "./learner.ts";

const indexOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores));

/**
 * Learns from one sentence. Each word is judged twice with the same weights: alone, as the stemmer sees
 * it, and among its neighbours as the model itself reads them, as the analyzer does.
 */
export function learnSentence(
  learner: Learner,
  sentence: readonly Example[],
  knowledgeFor: (example: Example) => Knowledge,
): void {
  const words = sentence.map((example) => {
    if (!example.isHebrew) return undefined;
    const { readings, features } = describe(example.word, knowledgeFor(example));
    return { readings, features, scores: features.map((list) => learner.score(list)) };
  });
  const neighbours = sentence.map(({ word, tag }, index) => {
    const described = words[index];
    return described
      ? neighbourOf(word, described.readings[indexOfBest(described.scores)])
      : fixedNeighbour(word, tag);
  });
  words.forEach((described, index) => {
    if (!described) return;
    const { readings, features, scores } = described;
    const selves = readings.map((reading) => neighbourOf(sentence[index].word, reading));
    const contexts = selves.map((self) => collect((sink) => contextFeatures(sink, self, neighbours, index)));
    const inContext = contexts.map((list, reading) => scores[reading] + learner.score(list));
    neighbours[index] = selves[indexOfBest(inContext)];
    const isRight = rightReadings(readings, sentence[index]);
    if (!isRight) return;
    learner.observe(features, scores, isRight);
    learner.observe(
      features.map((list, reading) => list.concat(contexts[reading])),
      inContext,
      isRight,
    );
    learner.step();
  });
}

function describe(word: string, knowledge: Knowledge): { readings: Reading[]; features: number[][] } {
  const readings = readingsOf(word, knowledge.lexicon);
  const divisions: Division[] = [];
  const features = readings.map((reading) => {
    divisions[reading.prefixLength] ??= divide(word, reading.prefixLength, knowledge);
    const division = divisions[reading.prefixLength];
    return collect((sink) => {
      divisionFeatures(sink, division);
      tagFeatures(sink, division, tagCode(reading));
      readingFeatures(sink, division, reading, knowledge);
    });
  });
  return { readings, features };
}

/** Marks the readings that match. Where the rules miss the base form, the right tag is enough. */
function rightReadings(readings: readonly Reading[], example: Example): boolean[] | undefined {
  const tagged = readings.map(
    ({ prefixLength, suffixLength, tag }) =>
      prefixLength === example.prefixLength && suffixLength === example.suffixLength && tag === example.tag,
  );
  const exact = readings.map(({ lemma }, index) => tagged[index] && keyOf(lemma) === keyOf(example.lemma));
  return [exact, tagged].find((marks) => marks.includes(true));
}
