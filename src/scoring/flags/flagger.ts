import type { Language } from "../../language/language.ts";
import { languageOf, languagesOf } from "../../rubric/rubric.ts";
import type { Rubric } from "../../rubric/schema.ts";
import { countAnswers } from "./count.ts";
import { type EssayJudge, essayJudges } from "./essays/judge.ts";
import type { Flag, TokenizedResponse } from "./flag.ts";
import { hasInstructions } from "./instructions/instructions.ts";
import { createJudge } from "./judge.ts";
import type { Token } from "./lexicon.ts";
import { learnLimits, noveltyOf } from "./limits.ts";
import type { FlagProfile } from "./profile.ts";
import { createPromptTest } from "./prompt.ts";
import { loadedLanguage, rubricLexicon } from "./rubric-lexicon.ts";

/** An item with fewer training answers counts as new. */
const FEWEST_FOR_ITEM = 10;

type Flagger = (response: TokenizedResponse) => Flag[];

function createLanguageFlagger(
  profile: FlagProfile,
  rubric: Rubric,
  tag: string,
  language: Language,
): Flagger {
  const { items, counts, limits, essays } = profile.languages.find((learned) => learned.tag === tag) ?? {
    items: [],
    counts: countAnswers([]),
    limits: learnLimits([]),
    essays: undefined,
  };
  const lexicon = rubricLexicon(rubric, tag, language);
  for (const [index, form] of counts.words.entries()) {
    const token = lexicon.token(form);
    token.index = index;
    token.count = counts.wordCounts[index];
  }
  const trained = new Set(items.filter(({ answers }) => answers >= FEWEST_FOR_ITEM).map(({ name }) => name));
  const judgeTrained = createJudge(counts, limits, 0);
  const judgeNew = createJudge(counts, limits, noveltyOf(items.length));
  const promptTests = new Map<string, (words: readonly Token[]) => boolean>();
  for (const [name, { prompt }] of Object.entries(rubric.items)) {
    if (prompt === undefined || languageOf(rubric, name) !== tag) continue;
    const sentences = language.tokenize(prompt).map((sentence) => lexicon.read([sentence]).words);
    promptTests.set(name, createPromptTest(sentences));
  }
  const essayJudgeOf = essayJudges(essays ?? { topics: [] }, language);
  const judgeEssay = new Map<string, EssayJudge>();
  for (const [name, { kind, prompt }] of Object.entries(rubric.items)) {
    if (kind === "essay" && languageOf(rubric, name) === tag)
      judgeEssay.set(name, essayJudgeOf(name, prompt));
  }

  return ({ item, text, sentences }) => {
    lexicon.trim();
    const reading = lexicon.read(sentences);
    if (reading.words.length === 0) return ["blank"];
    const flags: Flag[] = [];
    const pasted = promptTests.get(item)?.(reading.words);
    const judge = trained.has(item) ? judgeTrained : judgeNew;
    const asAnswer = pasted ? "prompt" : judge(reading);
    const kind = judgeEssay.get(item)?.({ text, sentences }, asAnswer) ?? asAnswer;
    if (kind !== undefined) flags.push(kind);
    if (hasInstructions(reading.tokens, counts.contentCount)) flags.push("instructions");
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
