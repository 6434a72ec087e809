import { unwrap } from "../../indices/essay/unwrap.ts";
import type { Language, Sentence, Word } from "../../language/language.ts";
import { type Cue, createCueFinder, type Hit } from "./cues.ts";
import { countWords, findParagraphs, type Paragraph, type Statement } from "./outline.ts";

export interface EssayReading {
  readonly text: string;
  readonly sentences: readonly Sentence[];
}

/** An essay as the checks see it. It has at least one sentence. */
export interface Draft {
  readonly text: string;
  readonly paragraphs: readonly Paragraph[];
  readonly statements: readonly Statement[];
  /** The words of the prose, and of the whole text. */
  readonly length: number;
  readonly fullLength: number;
  /** The words of the prompt, if the item has one. */
  readonly prompt: readonly Word[];
  /** Turns a number of English words into as many as say the same in the essay's language. */
  scaled(words: number): number;
  /** Where the phrases of a kind occur, in order. */
  hits(cue: Cue): readonly Hit[];
  /** The stem of a content word, and undefined for any other. */
  topicOf(word: Word): string | undefined;
}

/** These languages attach articles, prepositions or possessives to the word. */
const WORDS_PER_ENGLISH_WORD: Readonly<Partial<Record<string, number>>> = { he: 0.75, ar: 0.8, tr: 0.75 };
const MOST_STEMS_KEPT = 50_000;

/** Makes the function that prepares an essay for the checks. An essay without words has no draft. */
export function createDrafter(
  language: Language,
  promptText = "",
): (reading: EssayReading) => Draft | undefined {
  const findCues = createCueFinder(language);
  const stem = language.stemmer();
  const stems = new Map<string, string>();
  const ratio = WORDS_PER_ENGLISH_WORD[language.tag] ?? 1;
  const scaled = (words: number): number => Math.round(words * ratio);
  const wordsOf = (sentences: readonly Sentence[]): Word[] =>
    sentences.flatMap(({ words }) => words.filter(({ kind }) => kind !== "punctuation"));
  const prompt = wordsOf(language.tokenize(promptText));

  function topicOf({ form, kind }: Word): string | undefined {
    let found = stems.get(form);
    if (found === undefined) {
      const isContent =
        kind === "word" && form.length > 2 && !language.isStopWord(form) && !language.isNegation(form);
      // A slice keeps its whole text alive in V8, so the memory holds a copy.
      const copy = [...form].join("");
      found = isContent ? stem(copy) : "";
      if (stems.size >= MOST_STEMS_KEPT) stems.clear();
      stems.set(copy, found);
    }
    return found || undefined;
  }

  return ({ text, sentences }: EssayReading): Draft | undefined => {
    const unwrapped = unwrap(text);
    const paragraphs = findParagraphs(text, unwrapped === text ? sentences : language.tokenize(unwrapped));
    if (paragraphs.length === 0) return undefined;
    const statements = paragraphs.flatMap((paragraph) => paragraph.statements);
    let fullLength = 0;
    for (const { words } of sentences) for (const { kind } of words) if (kind !== "punctuation") fullLength++;
    const length = countWords(statements);
    return {
      text,
      paragraphs,
      statements,
      length,
      fullLength,
      prompt,
      scaled,
      hits: findCues(statements),
      topicOf,
    };
  };
}
