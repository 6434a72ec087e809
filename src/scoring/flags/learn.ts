import type { Language } from "../../language/language.ts";
import { languageOf, languagesOf } from "../../rubric/rubric.ts";
import type { Rubric } from "../../rubric/schema.ts";
import { countAnswers } from "./count.ts";
import { learnEssayProfile } from "./essays/learn.ts";
import type { TokenizedResponse } from "./flag.ts";
import type { Lexicon, Reading } from "./lexicon.ts";
import { learnLimits } from "./limits.ts";
import { createMeasures } from "./measures.ts";
import type { FlagProfile } from "./profile.ts";
import { loadedLanguage, rubricLexicon } from "./rubric-lexicon.ts";
import { sample } from "./sample.ts";

/** Characters of text beyond which more answers make the profile larger, and hardly better. */
const MOST_CHARACTERS = 2_000_000;

function hashOfWords({ words }: Reading): number {
  let hash = 0;
  for (let at = 0; at < words.length; at++) hash = (Math.imul(hash, 31) + words[at].hash) | 0;
  return hash;
}

/** Copies count once, or three students who copied would put their whole answer in the profile. */
function readDifferent(responses: readonly TokenizedResponse[], lexicon: Lexicon): Reading[] {
  const different = new Map<number, Reading>();
  for (const { sentences } of responses) {
    const reading = lexicon.read(sentences);
    const key = hashOfWords(reading);
    if (reading.words.length > 0 && !different.has(key)) different.set(key, reading);
  }
  return [...different.values()];
}

function countItems(responses: readonly TokenizedResponse[]): { name: string; answers: number }[] {
  const counts = new Map<string, number>();
  for (const { item } of responses) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([name, answers]) => ({ name, answers }));
}

/**
 * Learns what a class's honest answers look like. Labels are not needed, and any number of responses will do.
 *
 * @example
 * const flag = createFlagger(learnFlagProfile(rubric, responses, languages), rubric, languages);
 */
export function learnFlagProfile(
  rubric: Rubric,
  responses: readonly TokenizedResponse[],
  languages: ReadonlyMap<string, Language>,
): FlagProfile {
  return {
    languages: languagesOf(rubric).map((tag) => {
      const language = loadedLanguage(languages, tag);
      const lexicon = rubricLexicon(rubric, tag, language);
      const inLanguage = responses.filter(({ item }) => languageOf(rubric, item) === tag);
      const readings = readDifferent(sample(inLanguage, MOST_CHARACTERS), lexicon);
      const counts = countAnswers(readings);
      const measure = createMeasures(counts);
      const essays = learnEssayProfile(rubric, inLanguage, language);
      return {
        tag,
        items: countItems(inLanguage),
        counts,
        limits: learnLimits(readings.map((reading) => measure(reading, 1))),
        ...(essays && { essays }),
      };
    }),
  };
}
