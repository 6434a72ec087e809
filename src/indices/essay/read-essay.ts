import type { AnalyzedWord, Language, Sentence } from "../../language/language.ts";
import { shownText } from "../../language/text/shown.ts";
import { loadEnglishTable } from "../lists/english-table.ts";
import { ENGLISH_WORDS } from "../lists/english-words.ts";
import { HEBREW_WORDS } from "../lists/hebrew-words.ts";
import { phraseMatcher } from "../lists/phrases.ts";
import type { SemanticSpace } from "../space/semantic-space.ts";
import { type Essay, type EssaySentence, join, type Term, type WordType } from "./essay.ts";
import { createLexicon, type Lexicon } from "./lexicon.ts";
import { unwrap } from "./unwrap.ts";

const WORD_LISTS = new Map([
  ["en", ENGLISH_WORDS],
  ["he", HEBREW_WORDS],
]);
const REMEMBERED_WORDS = 150_000;
/** Anonymised corpora have `@CAPS1` or `@LOCATION2` where a name stood. It is read as one word, a name. */
const PLACEHOLDER_SIGN = /@(?=[A-Z]+\d)/g;
const PLACEHOLDER = /^[A-Z]{2,}\d+$/;

export type EssayReader = (text: string, prompt?: string) => Essay;

/** Loads what a language has, and makes the function that prepares a text for the indices. */
export async function createEssayReader(language: Language, space?: SemanticSpace): Promise<EssayReader> {
  const [analyze, table] = await Promise.all([
    language.analyzer(),
    language.tag === "en" ? loadEnglishTable() : undefined,
  ]);
  const resources = { language, table, space, lists: WORD_LISTS.get(language.tag) };
  const findPhrases = phraseMatcher(language);
  let lexicon = createLexicon(resources);
  let lastPrompt: { text: string; words: WordType[] } | undefined;

  function readPrompt(text: string): WordType[] {
    if (lastPrompt?.text !== text) {
      const words = language.tokenize(text).flatMap((sentence) => sentence.words.filter(isWord));
      lastPrompt = { text, words: words.map(({ form }) => lexicon.typeOf(form)) };
    }
    return lastPrompt.words;
  }

  return (typed, prompt = "") => {
    if (lexicon.size() > REMEMBERED_WORDS) {
      lexicon = createLexicon(resources);
      lastPrompt = undefined;
    }
    const text = unwrap(shownText(typed)).replace(PLACEHOLDER_SIGN, "");
    const sources = analyze(text).filter(({ words }) => words.some(isWord));
    const sentences = sources.map((source) => readSentence(source, text, lexicon));
    const groups: EssaySentence[][] = [];
    for (const [at, sentence] of sentences.entries()) {
      if (sentence.source.paragraph !== sources[at - 1]?.paragraph) groups.push([]);
      groups[groups.length - 1].push(sentence);
    }
    const { words, terms } = join(sentences);
    return {
      language: language.tag,
      text,
      words,
      terms,
      sentences,
      paragraphs: groups.map((group) => ({ ...join(group), sentences: group.length })),
      phrases: findPhrases?.(sources) ?? [],
      prompt: readPrompt(prompt),
      space,
      calculated: new Map(),
    };
  };
}

const isWord = ({ kind }: { readonly kind: string }): boolean => kind !== "punctuation";

function readSentence(source: Sentence<AnalyzedWord>, text: string, lexicon: Lexicon): EssaySentence {
  const words: WordType[] = [];
  const typed: string[] = [];
  const terms: Term[] = [];
  const tokens: Term[] = [];
  for (const { form, kind, start, end, morphemes } of source.words) {
    const type = lexicon.typeOf(form);
    if (kind === "punctuation") {
      tokens.push(lexicon.termOf(type, { form, lemma: form, partOfSpeech: "PUNCT" }));
      continue;
    }
    const spelling = text.slice(start, end);
    words.push(type);
    typed.push(spelling);
    const isPlaceholder = Number.isNaN(type.letters) && PLACEHOLDER.test(spelling);
    for (const morpheme of isPlaceholder ? [{ form, lemma: form, partOfSpeech: "PROPN" }] : morphemes) {
      const term = lexicon.termOf(type, morpheme);
      terms.push(term);
      tokens.push(term);
    }
  }
  return { source, words, typed, terms, tokens };
}
