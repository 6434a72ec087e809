import { countOf, deviation, largest, mean, shareOf, smallest } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";

const sentenceLengths = shared((e) => e.sentences.map(({ words }) => words.length));
const paragraphLengths = shared((e) => e.paragraphs.map(({ words }) => words.length));
/** Of the words that have no digits. */
export const wordLengths = shared((e) => e.words.map(({ letters }) => letters).filter((n) => n > 0));
export const wordSyllables = shared((e) => e.words.map(({ syllables }) => syllables).filter((n) => n > 0));
export const distinctWords = shared((e) => [...new Set(e.words)]);

export const DESCRIPTIVE: readonly Index[] = [
  ...define("descriptive", undefined, [
    ["words", "Words", "Words and numbers.", (e) => e.words.length],
    ["sentences", "Sentences", "Sentences that have a word.", (e) => e.sentences.length],
    [
      "paragraphs",
      "Paragraphs",
      "Lines that have a word, once hard-wrapped lines are joined.",
      (e) => e.paragraphs.length,
    ],
    [
      "letters",
      "Letters",
      "Letters in the words that have no digits.",
      (e) => wordLengths(e).reduce((sum, n) => sum + n, 0),
    ],
    [
      "developed_paragraphs",
      "Developed paragraphs",
      "Paragraphs of 40 words or more.",
      (e) => countOf(paragraphLengths(e), (n) => n >= 40),
    ],
    ["paragraph_length", "Paragraph length", "Mean words in a paragraph.", (e) => mean(paragraphLengths(e))],
    [
      "paragraph_length_sd",
      "Spread of paragraph length",
      "Standard deviation of the words in a paragraph.",
      (e) => deviation(paragraphLengths(e)),
    ],
    [
      "longest_paragraph_share",
      "Share of the longest paragraph",
      "Its share of the words.",
      (e) => largest(paragraphLengths(e)) / e.words.length,
    ],
    [
      "sentences_per_paragraph",
      "Sentences in a paragraph",
      "Sentences ÷ paragraphs.",
      (e) => e.sentences.length / e.paragraphs.length,
    ],
    [
      "one_sentence_paragraphs",
      "One-sentence paragraphs",
      "Their share of the paragraphs.",
      (e) => shareOf(e.paragraphs, ({ sentences }) => sentences === 1),
    ],
    ["sentence_length", "Sentence length", "Mean words in a sentence.", (e) => mean(sentenceLengths(e))],
    [
      "sentence_length_sd",
      "Spread of sentence length",
      "Standard deviation of the words in a sentence.",
      (e) => deviation(sentenceLengths(e)),
    ],
    ["longest_sentence", "Longest sentence", "Its words.", (e) => largest(sentenceLengths(e))],
    ["shortest_sentence", "Shortest sentence", "Its words.", (e) => smallest(sentenceLengths(e))],
    [
      "short_sentences",
      "Short sentences",
      "Share of sentences under 8 words.",
      (e) => shareOf(sentenceLengths(e), (n) => n < 8),
    ],
    [
      "long_sentences",
      "Very long sentences",
      "Share of sentences over 40 words.",
      (e) => shareOf(sentenceLengths(e), (n) => n > 40),
    ],
    ["word_length", "Word length", "Mean letters in a word.", (e) => mean(wordLengths(e))],
    [
      "word_length_sd",
      "Spread of word length",
      "Standard deviation of the letters in a word.",
      (e) => deviation(wordLengths(e)),
    ],
    [
      "long_words",
      "Long words",
      "Words of 7 letters or more.",
      (e) => countOf(wordLengths(e), (n) => n >= 7),
    ],
    [
      "long_word_share",
      "Share of long words",
      "Share of words of 7 letters or more.",
      (e) => shareOf(wordLengths(e), (n) => n >= 7),
    ],
    [
      "very_long_word_share",
      "Share of very long words",
      "Share of words of 10 letters or more.",
      (e) => shareOf(wordLengths(e), (n) => n >= 10),
    ],
    [
      "distinct_long_words",
      "Different long words",
      "Different words of 7 letters or more.",
      (e) => countOf(distinctWords(e), ({ letters }) => letters >= 7),
    ],
  ]),
  ...define("descriptive", "english", [
    [
      "syllables_per_word",
      "Syllables in a word",
      "Their mean, estimated from spelling.",
      (e) => mean(wordSyllables(e)),
    ],
    [
      "polysyllable_share",
      "Share of polysyllables",
      "Share of words of 3 syllables or more.",
      (e) => shareOf(wordSyllables(e), (n) => n >= 3),
    ],
  ]),
];
