import type { Vocabulary } from "../language.ts";
import { homophoneFinder } from "./homophones.ts";
import { withFinalLetter } from "./letters.ts";
import { knowledgeOf, type Model } from "./morphology/model.ts";
import { rankReadings } from "./morphology/rank.ts";
import { type Reading, readingsOf } from "./morphology/readings.ts";
import { keyOf, keyOfWord } from "./morphology/spelling.ts";
import { WeightSum } from "./morphology/weights.ts";
import { familiarity } from "./morphology/word-features.ts";
import { attestedPrefix, trunkOf, waysSeen } from "./word-start.ts";

const HEBREW_WORD = /^[א-ת]./;

/**
 * Reduces a word to the base form of its content morpheme. For a word that no list has, agreement among
 * its forms matters more than a true base form, so the class's usage decides and endings are cut.
 */
export function hebrewStemmer(model: Model, vocabulary?: Vocabulary): (form: string) => string {
  const knowledge = knowledgeOf(model.lexicon, vocabulary);
  const sum = new WeightSum(model.weights);
  const commonHomophone = homophoneFinder(knowledge.classUsage);

  function bestReading(word: string): Reading {
    const readings = readingsOf(word, model.lexicon);
    const certain = undisputed(readings);
    if (certain) return certain;
    const [best, ...others] = rankReadings(word, readings, knowledge, sum).map(({ reading }) => reading);
    if (!isListedNoun(best) || knowledge.classUsage.size === 0) return best;
    const rival = others.find((other) => isListedNoun(other) && other.prefixLength !== best.prefixLength);
    const ways = ({ prefixLength }: Reading): number => waysSeen(word, prefixLength, knowledge.classUsage);
    if (!rival || rival.lemma.length < 3 || ways(best) > 1) return best;
    // בשר is "meat" and not "in a minister" where the class has no other sign of שר.
    if (rival.prefixLength < best.prefixLength) return rival.suffixLength === 0 ? rival : best;
    // בריאות is "health" in general, but "in the lungs" in a class that also writes הריאות and לריאות.
    return ways(rival) >= 3 ? rival : best;
  }

  function stem(word: string): string {
    const reading = bestReading(word);
    if (familiarity(reading) >= 2) return reading.lemma;
    const isAttested = model.lexicon(word.slice(reading.prefixLength)).usage !== 0;
    const homophone = isAttested ? undefined : commonHomophone(word);
    if (homophone) {
      const respelled = bestReading(homophone.word);
      // A short homophone must be a listed word, and not just the tail of one.
      const isWord = familiarity(respelled) >= 2 && respelled.prefixLength <= homophone.prefixLength;
      if (isWord || respelled.lemma.length >= 5) return keyFor(homophone.word, respelled);
    }
    return keyFor(word, reading);
  }

  function keyFor(word: string, reading: Reading): string {
    if (familiarity(reading) >= 1) return reading.lemma;
    const prefixLength = attestedPrefix(word, reading.prefixLength, knowledge.classUsage);
    if (prefixLength === undefined && reading.tag === "VERB") return reading.lemma;
    return trunkOf(word.slice(prefixLength ?? reading.prefixLength));
  }

  // Without its quote, דנ"א is the דנא that many pupils write.
  return (form) =>
    HEBREW_WORD.test(form) ? withFinalLetter(keyOf(stem(keyOfWord(form))).replace('"', "")) : form;
}

function isListedNoun(reading: Reading): boolean {
  return familiarity(reading) >= 2 && (reading.tag === "NOUN" || reading.tag === "PROPN");
}

/** Saves scoring most words: the one listed base form that fits, unless it is short enough to fit by chance. */
function undisputed(readings: readonly Reading[]): Reading | undefined {
  let found: Reading | undefined;
  for (const reading of readings) {
    if (familiarity(reading) < 2) continue;
    if (found && found.lemma !== reading.lemma) return undefined;
    found ??= reading;
  }
  return found && found.lemma.length >= (found.prefixLength + found.suffixLength > 0 ? 4 : 3)
    ? found
    : undefined;
}
