import type { Language } from "../../language/language.ts";
import { languageOf, languagesOf } from "../../rubric/rubric.ts";
import type { Rubric } from "../../rubric/schema.ts";
import { countAnswers } from "./count.ts";
import type { Flag, TokenizedResponse } from "./flag.ts";
import { isInAnotherScript } from "./foreign.ts";
import { hasInstructions } from "./instructions.ts";
import type { Reading, Token } from "./lexicon.ts";
import { learnLimits } from "./limits.ts";
import { createMeasures } from "./measures.ts";
import type { FlagProfile, Measures } from "./profile.ts";
import { createPromptTest } from "./prompt.ts";
import { isRepeated } from "./repeated.ts";
import { loadedLanguage, rubricLexicon } from "./rubric-lexicon.ts";

type Flagger = (response: TokenizedResponse) => Flag[];

/** Words in no order are a shuffled text if at least this share are function words, and otherwise a list. */
const PROSE_FUNCTION_SHARE = 0.08;

/** One flag at most, as each explains away the next: mashing is in no language, and a list has no order. */
function kindOf({ words }: Reading, measures: Measures, limits: Measures): Flag | undefined {
  if (isRepeated(words)) return "repeated";
  if (measures.gibberish > limits.gibberish) return "gibberish";
  if (measures.language > limits.language || isInAnotherScript(words)) return "language";
  if (measures.shuffled > limits.shuffled) {
    const functionWords = words.filter(({ role }) => role === "function");
    return functionWords.length >= PROSE_FUNCTION_SHARE * words.length ? "shuffled" : "keywords";
  }
  return measures.keywords > limits.keywords || measures.list > limits.list ? "keywords" : undefined;
}

function createLanguageFlagger(
  profile: FlagProfile,
  rubric: Rubric,
  tag: string,
  language: Language,
): Flagger {
  const { counts, limits } = profile.languages.find((learned) => learned.tag === tag) ?? {
    counts: countAnswers([]),
    limits: learnLimits([]),
  };
  const lexicon = rubricLexicon(rubric, tag, language);
  for (const [index, form] of counts.words.entries()) {
    const token = lexicon.token(form);
    token.index = index;
    token.count = counts.wordCounts[index];
  }
  const measure = createMeasures(counts);
  const promptTests = new Map<string, (words: readonly Token[]) => boolean>();
  for (const [name, { prompt }] of Object.entries(rubric.items)) {
    if (prompt === undefined || languageOf(rubric, name) !== tag) continue;
    const sentences = language.tokenize(prompt).map((sentence) => lexicon.read([sentence]).words);
    promptTests.set(name, createPromptTest(sentences));
  }

  return ({ item, sentences }) => {
    lexicon.trim();
    const reading = lexicon.read(sentences);
    if (reading.words.length === 0) return ["blank"];
    const flags: Flag[] = [];
    const pasted = promptTests.get(item)?.(reading.words);
    const kind = pasted ? "prompt" : kindOf(reading, measure(reading, 0), limits);
    if (kind !== undefined) flags.push(kind);
    if (hasInstructions(reading.tokens)) flags.push("instructions");
    return flags;
  };
}

/**
 * Makes a function that gives a response's flags: none for an ordinary answer.
 *
 * @example
 * const flag = createFlagger(profile, rubric, languages);
 * flag({ item: "anemia", text, sentences: language.tokenize(text) }); // ["keywords"]
 */
export function createFlagger(
  profile: FlagProfile,
  rubric: Rubric,
  languages: ReadonlyMap<string, Language>,
): (response: TokenizedResponse) => Flag[] {
  const flaggers = new Map<string, Flagger>();
  for (const tag of languagesOf(rubric)) {
    flaggers.set(tag, createLanguageFlagger(profile, rubric, tag, loadedLanguage(languages, tag)));
  }
  return (response) => (flaggers.get(languageOf(rubric, response.item)) as Flagger)(response);
}
