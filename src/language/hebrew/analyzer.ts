import type { AnalyzedWord, Analyzer, Morpheme, Vocabulary, Word } from "../language.ts";
import { plainSpelling } from "../text/normalize.ts";
import { readShown } from "../text/shown.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { PREFIXES, withoutFinalLetters } from "./letters.ts";
import {
  contextFeatures,
  fixedNeighbour,
  type Neighbour,
  neighbourOf,
} from "./morphology/context-features.ts";
import type { Tag } from "./morphology/lexicon.ts";
import { knowledgeOf, type Model } from "./morphology/model.ts";
import { morphemesOf, prefixMorphemes } from "./morphology/morphemes.ts";
import { type RankedReading, rankReadings } from "./morphology/rank.ts";
import { readingsOf } from "./morphology/readings.ts";
import { WeightSum } from "./morphology/weights.ts";

interface Choice extends RankedReading {
  readonly neighbour: Neighbour;
}

const REMEMBERED_WORDS = 20_000;
const HEBREW_WORD = /^[א-ת]/;

/** Reads each sentence from its start, and gives each word the reading that best fits its neighbours. */
export function hebrewAnalyzer(model: Model, tokenizer: Tokenizer, vocabulary?: Vocabulary): Analyzer {
  const knowledge = knowledgeOf(model.lexicon, vocabulary);
  const sum = new WeightSum(model.weights);
  const remembered = new Map<string, Choice[]>();

  function choicesOf(plain: string): Choice[] {
    let choices = remembered.get(plain);
    if (!choices) {
      const word = withoutFinalLetters(plain);
      choices = rankReadings(word, readingsOf(word, model.lexicon), knowledge, sum).map(
        ({ reading, score }) => ({
          reading,
          score,
          neighbour: neighbourOf(word, reading),
        }),
      );
      if (remembered.size === REMEMBERED_WORDS) remembered.clear();
      remembered.set(plain, choices);
    }
    return choices;
  }

  function choose(choices: readonly Choice[], neighbours: readonly Neighbour[], index: number): Choice {
    const scores = choices.map(({ score, neighbour }) => {
      contextFeatures(sum, neighbour, neighbours, index);
      return score + sum.take();
    });
    return choices[scores.indexOf(Math.max(...scores))];
  }

  function analyze(text: string, words: readonly Word[]): AnalyzedWord[] {
    const parts = words.map((word, index) => {
      const typed = text.slice(word.start, word.end);
      const plain = plainSpelling(typed);
      const fixed = fixedMorphemes(typed, plain, word, words[index + 1]);
      return { typed, plain, fixed, choices: fixed ? [] : choicesOf(plain) };
    });
    const neighbours = parts.map(({ fixed, choices }, index) =>
      fixed ? fixedNeighbour(words[index].form, fixed[0].partOfSpeech as Tag) : choices[0].neighbour,
    );
    return parts.map(({ typed, plain, fixed, choices }, index) => {
      if (fixed) return { ...words[index], morphemes: fixed };
      const { reading, neighbour } = choose(choices, neighbours, index);
      neighbours[index] = neighbour;
      return { ...words[index], morphemes: morphemesOf(typed, plain, reading) };
    });
  }

  return (typed) =>
    readShown(typed, (text) =>
      tokenizer.split(text).map((sentence) => ({ ...sentence, words: analyze(text, sentence.words) })),
    );
}

/** The morphemes of what needs no model: a mark, a number, a foreign word, or prefixes written apart. */
function fixedMorphemes(
  typed: string,
  plain: string,
  word: Word,
  next: Word | undefined,
): Morpheme[] | undefined {
  const { form, kind } = word;
  if (kind === "word" && HEBREW_WORD.test(plain)) {
    const prefixes = plain.replace(/-$/, "");
    const touches = next?.start === word.end && (next.kind !== "punctuation" || next.form === '"');
    const standsApart = prefixes !== plain || (PREFIXES.test(plain) && (touches || plain.length === 1));
    return standsApart ? prefixMorphemes(prefixes, next?.kind === "number" ? "NUM" : "PROPN") : undefined;
  }
  return [
    {
      form,
      lemma: kind === "punctuation" ? typed : plain || form,
      partOfSpeech: fixedTag(word),
      surface: typed,
    },
  ];
}

function fixedTag({ form, kind }: Word): Tag {
  if (kind === "punctuation") return /^[%\p{S}]/u.test(form) ? "SYM" : "PUNCT";
  return kind === "number" ? "NUM" : "PROPN";
}
