import type { AnalyzedWord, Analyzer, Language, Vocabulary } from "./language.ts";
import { normalize } from "./text/normalize.ts";
import type { Orthography } from "./text/orthography.ts";
import { createTokenizer, type Tokenizer } from "./text/tokenizer.ts";

/** What a language's folder supplies. Every part is optional. */
export interface LanguageParts {
  readonly orthography?: Orthography;
  /** Separated by white space, in ordinary spelling. */
  readonly stopWords?: string;
  /** Separated by white space, in ordinary spelling. */
  readonly negations?: string;
  readonly stemmer?: Language["stemmer"];
  readonly analyzer?: (tokenizer: Tokenizer, vocabulary?: Vocabulary) => Promise<Analyzer>;
}

/** Completes a language: without a stemmer a word is its own stem, and without a tagger its own morpheme. */
export function defineLanguage(tag: string, parts: LanguageParts): Language {
  const tokenizer = createTokenizer(parts.orthography);
  const stemmer = parts.stemmer ?? (() => (form: string) => form);
  const formsOf = (list = ""): Set<string> =>
    new Set(list.match(/\S+/g)?.map((word) => normalize(word, parts.orthography)));
  const stopWords = formsOf(parts.stopWords);
  const negations = formsOf(parts.negations);
  return {
    tag,
    tokenize: tokenizer.tokenize,
    stemmer,
    isStopWord: (form) => stopWords.has(form) && !negations.has(form),
    isNegation: (form) => negations.has(form),
    analyzer: async (vocabulary) =>
      parts.analyzer?.(tokenizer, vocabulary) ?? stemAnalyzer(tokenizer, stemmer(vocabulary)),
  };
}

function stemAnalyzer({ tokenize }: Tokenizer, stem: (form: string) => string): Analyzer {
  return (text) =>
    tokenize(text).map((sentence) => ({
      ...sentence,
      words: sentence.words.map((word): AnalyzedWord => {
        const { form, kind } = word;
        return { ...word, morphemes: [{ form, lemma: kind === "word" ? stem(form) : form }] };
      }),
    }));
}
