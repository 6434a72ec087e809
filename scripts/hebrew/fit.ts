import {
  type Entry,
  type Lexicon,
  OPEN_TAGS,
  UNKNOWN,
} from "../../src/language/hebrew/morphology/lexicon.ts";
import { keyOf } from "../../src/language/hebrew/morphology/spelling.ts";
import { countUsage, type Usage } from "../../src/language/hebrew/morphology/usage.ts";
import type { Knowledge } from "../../src/language/hebrew/morphology/word-features.ts";
import { createRandom, shuffle } from "../../src/learn/random.ts";
import { buildLexicon } from "./build-lexicon.ts";
import { type Example, examplesOf } from "./examples.ts";
import { Learner } from "./learner.ts";
import { learnSentence } from "./lesson.ts";
import type { TreebankSentence } from "./treebank.ts";
import type { ListedWord } from "./word-lists.ts";

export interface Sources {
  readonly treebank: readonly TreebankSentence[];
  readonly words: readonly ListedWord[];
  readonly plainText: string;
}

const SEED = 1;
const EPOCHS = 6;
const FOLDS = 5;
/** How often a content word is treated as one that no list has. */
const UNLISTED_SHARE = 0.2;
const NO_USAGE: ReadonlyMap<string, Usage> = new Map();

/** Deals the treebank's documents into folds. */
export function foldsOf(treebank: readonly TreebankSentence[], count: number): TreebankSentence[][] {
  const documentOf = ({ id }: TreebankSentence): string => id.split(".")[0];
  const documents = [...new Set(treebank.map(documentOf))];
  return Array.from({ length: count }, (_, fold) =>
    treebank.filter((sentence) => documents.indexOf(documentOf(sentence)) % count === fold),
  );
}

export function lookUpIn(entries: ReadonlyMap<string, Entry>): Lexicon {
  return (key) => entries.get(key) ?? UNKNOWN;
}

function countWords(words: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The lexicon as it would be if this word were in no list and, perhaps, in no plain text either. */
function hiding(lexicon: Lexicon, { word, prefixLength, lemma }: Example, fromText: boolean): Lexicon {
  const rest = keyOf(word.slice(prefixLength));
  const trunk = keyOf(lemma).slice(0, Math.max(3, lemma.length - 1));
  return (key) => {
    const entry = lexicon(key);
    if (!key.endsWith(rest) && !key.startsWith(trunk)) return entry;
    return fromText ? UNKNOWN : { ...UNKNOWN, usage: entry.usage };
  };
}

/** Builds the lexicon and learns the weights. The same sources always give the same model. */
export function fitModel({ treebank, words, plainText }: Sources): {
  entries: Map<string, Entry>;
  weights: Int8Array;
} {
  const usages = countUsage(countWords(plainText.match(/\S+/g) ?? []));
  const folds = foldsOf(treebank, FOLDS).map((fold) => fold.map(examplesOf));
  // A sentence is judged against a lexicon made from other documents, or the model would trust it blindly.
  const lessons = folds.flatMap((fold) => {
    const lexicon = lookUpIn(buildLexicon(usages, words, folds.filter((other) => other !== fold).flat(2)));
    const classUsage = countUsage(countWords(fold.flat().map(({ word }) => word)));
    return fold.map((sentence) => ({ sentence, lexicon, classUsage }));
  });
  const random = createRandom(SEED);
  const learner = new Learner();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const lesson of shuffle(lessons, random)) {
      const classUsage = random() < 0.5 ? lesson.classUsage : NO_USAGE;
      learnSentence(learner, lesson.sentence, (example): Knowledge => {
        const hides = OPEN_TAGS.includes(example.tag) && example.tag !== "ADV" && random() < UNLISTED_SHARE;
        return {
          lexicon: hides ? hiding(lesson.lexicon, example, random() < 0.5) : lesson.lexicon,
          classUsage,
        };
      });
    }
  }
  return { entries: buildLexicon(usages, words, folds.flat(2)), weights: learner.quantized() };
}
