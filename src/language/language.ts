/** A stretch of the text as it was typed, in UTF-16 code units: `text.slice(start, end)`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Word extends Span {
  /** Normalised: case, vowel marks, presentation forms and the like no longer tell two words apart. */
  readonly form: string;
  readonly kind: "word" | "number" | "punctuation";
}

export interface Sentence<W extends Word = Word> extends Span {
  /** Counted from 0. */
  readonly paragraph: number;
  readonly words: readonly W[];
}

export interface Morpheme {
  readonly form: string;
  /** The base form; the stem where a language has only a stemmer. */
  readonly lemma: string;
  /** A Universal Dependencies tag, where the language has a tagger. */
  readonly partOfSpeech?: string;
  /** As it was spelled, where a word can have several morphemes. */
  readonly surface?: string;
}

export interface AnalyzedWord extends Word {
  readonly morphemes: readonly Morpheme[];
}

/** How many times each normalised word occurs in a class's own answers. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Gives each word its morphemes, in context. */
export type Analyzer = (text: string) => Sentence<AnalyzedWord>[];

/** The way from text to sentences, words and morphemes in one language. */
export interface Language {
  readonly tag: string;
  /** Sentences and words. A text that shows nothing has no sentences. */
  tokenize(text: string): Sentence[];
  /**
   * Makes a function that reduces a normalised word, out of context, to a key that its inflected and
   * prefixed forms share. It is pure and keeps no cache, so callers remember its results.
   */
  stemmer(vocabulary?: Vocabulary): (form: string) => string;
  /** Whether a normalised word or morpheme is a function word. Negations are not. */
  isStopWord(form: string): boolean;
  /** Whether a normalised word negates what follows. */
  isNegation(form: string): boolean;
  /** Loads the tagger, which scoring does not wait for. */
  analyzer(vocabulary?: Vocabulary): Promise<Analyzer>;
}
