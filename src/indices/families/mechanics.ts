import { countOf, meanOf, shareOf } from "../arithmetic.ts";
import { define, type Index, perThousand, shared } from "../definition.ts";
import { clauses, sentenceGroups } from "../essay/clauses.ts";
import type { Essay, EssaySentence } from "../essay/essay.ts";
import { spellingOf } from "../essay/spelling.ts";
import { distinctWords } from "./descriptive.ts";

const COMMAS = [",", "،", "、"];
const CLOSED = /[.!?…。؟۔।׃։።！？]/;
const SPACING_ERROR = / [,.;!?](?![.\d])|[,;!?](?=\p{L})|\.(?<=\p{L}{2}\.)(?=\p{L}{2})/gu;
/** Pairs of words that are nearly always a slip. */
const SLIP =
  /\b(?:a (?!one|once|eu)[aeio][a-z]|an [bcdfgjklmnpqrstvwy][a-z]{2}|(?:could|would|should|must) of\b|their (?:is|are|was|were)\b|your (?:a|an|the|not|going)\b|(?:more|less|better|rather|worse) then\b|(?:he|she|it) (?:don'?t|are)\b|(?:they|we|you|people) (?:is|was|has|does)\b|more (?:better|easier|harder|safer)\b|there own\b|to (?:much|many)\b)/gi;

const marks = shared((e) => {
  const counts = new Map<string, number>();
  for (const { tokens } of e.sentences) {
    for (const { tag, form } of tokens) if (tag === "PUNCT") counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  return counts;
});
const countMarks = (e: Essay, forms: readonly string[]): number =>
  forms.reduce((sum, form) => sum + (marks(e).get(form) ?? 0), 0);
const markIncidence =
  (...forms: string[]) =>
  (e: Essay): number =>
    perThousand(countMarks(e, forms), e);
const patternIncidence =
  (pattern: RegExp) =>
  (e: Essay): number =>
    perThousand(e.text.match(pattern)?.length ?? 0, e);
const inSentences =
  (count: (sentence: EssaySentence) => number) =>
  (e: Essay): number =>
    perThousand(
      e.sentences.reduce((sum, sentence) => sum + count(sentence), 0),
      e,
    );

function isCapitalised(word: string): boolean {
  const code = word.charCodeAt(0);
  return code < 0x80 ? code >= 0x41 && code <= 0x5a : /^\p{Lu}/u.test(word);
}

const isClosed = ({ tokens }: EssaySentence): boolean =>
  tokens.slice(-3).some(({ tag, form }) => tag === "PUNCT" && CLOSED.test(form));

function unpunctuatedRun({ sentences }: Essay): number {
  let longest = 0;
  for (const { source } of sentences) {
    let run = 0;
    for (const { kind } of source.words) {
      run = kind === "punctuation" ? 0 : run + 1;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}

export const MECHANICS: readonly Index[] = [
  ...define("mechanics", undefined, [
    ["commas", "Commas", "Their number.", (e) => countMarks(e, COMMAS)],
    ["comma_incidence", "Commas in 1,000 words", "Their incidence.", markIncidence(...COMMAS)],
    [
      "sentences_with_commas",
      "Sentences with a comma",
      "Their share of the sentences.",
      (e) =>
        shareOf(e.sentences, ({ tokens }) =>
          tokens.some(({ tag, form }) => tag === "PUNCT" && COMMAS.includes(form)),
        ),
    ],
    ["question_marks", "Question marks", "Their incidence.", markIncidence("?", "؟")],
    ["exclamation_marks", "Exclamation marks", "Their incidence.", markIncidence("!")],
    [
      "quotation_marks",
      "Quotation marks",
      "Incidence of double quotation marks.",
      markIncidence('"', "«", "»", "「", "」"),
    ],
    ["colons_and_semicolons", "Colons and semicolons", "Their incidence.", markIncidence(":", ";", "؛")],
    [
      "dashes_and_brackets",
      "Dashes and brackets",
      "Incidence of hyphens, dashes and opening brackets.",
      markIncidence("-", "--", "(", "["),
    ],
    ["distinct_marks", "Different punctuation marks", "Their number.", (e) => marks(e).size],
    [
      "unclosed_sentences",
      "Sentences with no closing mark",
      "Their share of the sentences.",
      (e) => shareOf(e.sentences, (sentence) => !isClosed(sentence)),
    ],
    ["longest_unpunctuated_run", "Longest run without punctuation", "Its words.", unpunctuatedRun],
    [
      "spacing_errors",
      "Spacing errors",
      "Incidence of a space before a comma or a closing mark, or none after it.",
      patternIncidence(SPACING_ERROR),
    ],
    [
      "doubled_words",
      "Doubled words",
      "Incidence of a word straight after itself.",
      inSentences(({ words }) =>
        countOf(words, (word, at) => at > 0 && word === words[at - 1] && word.letters > 0),
      ),
    ],
  ]),
  ...define("mechanics", "capitals", [
    [
      "capitalised_sentences",
      "Sentences that start with a capital",
      "Their share of those that start with a word.",
      (e) =>
        meanOf(e.sentences, ({ words, typed }) =>
          words[0].letters > 0 ? Number(isCapitalised(typed[0])) : Number.NaN,
        ),
    ],
    [
      "inner_capitals",
      "Capitals inside sentences",
      "Incidence of capitalised words of 2 letters or more after a sentence's first.",
      inSentences(({ words, typed }) =>
        countOf(typed, (word, at) => at > 0 && words[at].letters > 1 && isCapitalised(word)),
      ),
    ],
  ]),
  ...define("mechanics", "english", [
    [
      "misspellings",
      "Misspellings",
      "Words that are not in the dictionary, other than names and what has digits.",
      (e) => spellingOf(e).misspelled.length,
    ],
    [
      "misspelling_incidence",
      "Misspellings in 1,000 words",
      "Their incidence.",
      (e) => perThousand(spellingOf(e).misspelled.length, e),
    ],
    [
      "misspelled_share",
      "Share of words misspelled",
      "Different misspellings ÷ different words.",
      (e) => new Set(spellingOf(e).misspelled).size / distinctWords(e).length,
    ],
    [
      "missing_apostrophes",
      "Missing apostrophes",
      "Incidence of words such as *dont, thats*.",
      (e) => perThousand(spellingOf(e).missingApostrophes, e),
    ],
    [
      "apostrophes",
      "Contractions and possessives",
      "Incidence of those that have their apostrophe.",
      (e) => perThousand(spellingOf(e).contractions, e),
    ],
    [
      "uncapitalised_names",
      "Names without a capital",
      "Their incidence.",
      (e) => perThousand(spellingOf(e).uncapitalisedNames, e),
    ],
    [
      "lowercase_i",
      "Lower-case i",
      "Incidence of *i* for *I*.",
      inSentences(({ typed }) => countOf(typed, (word) => word === "i")),
    ],
    [
      "usage_errors",
      "Common slips",
      "Incidence of pairs such as *a apple, could of, their is, they was*.",
      patternIncidence(SLIP),
    ],
    [
      "run_ons",
      "Run-ons",
      "Incidence of main clauses that start with a pronoun and follow another with no conjunction.",
      (e) =>
        perThousand(
          countOf(clauses(e), ({ link }) => link === "spliced"),
          e,
        ),
    ],
    [
      "fragments",
      "Fragments",
      "Share of sentences with no main clause.",
      (e) => shareOf(sentenceGroups(e), (groups) => !groups.some(({ link }) => link === "main")),
    ],
  ]),
];
