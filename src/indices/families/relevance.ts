import { countOf, meanOf, shareOf } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import type { Essay, WordType } from "../essay/essay.ts";
import { countShared, stemsOf } from "../essay/parts.ts";
import { embed, essayVector, sentenceVectors } from "../space/embed.ts";
import { cosine } from "../space/vectors.ts";
import { distinctWords } from "./descriptive.ts";
import { ofParts } from "./structure.ts";

const COPIED_RUN = 4;

const promptStems = shared((e) => stemsOf(e.prompt));
const promptVector = shared((e) => embed(e.prompt, e));
const coverage = (stems: ReadonlySet<number>, e: Essay): number =>
  countShared(promptStems(e), stems) / promptStems(e).size;
const ofPrompt =
  (measure: (essay: Essay, stems: ReadonlySet<number>) => number) =>
  (e: Essay): number =>
    promptStems(e).size > 0 ? measure(e, promptStems(e)) : Number.NaN;

function copiedShare({ words, prompt }: Essay): number {
  const runAt = (list: readonly WordType[], at: number): string =>
    list
      .slice(at, at + COPIED_RUN)
      .map(({ id }) => id)
      .join();
  const inPrompt = new Set(prompt);
  const runs = new Set(prompt.slice(COPIED_RUN - 1).map((_, at) => runAt(prompt, at)));
  let streak = 0;
  let coveredTo = 0;
  let copied = 0;
  for (let end = 1; end <= words.length; end++) {
    streak = inPrompt.has(words[end - 1]) ? streak + 1 : 0;
    if (streak < COPIED_RUN || !runs.has(runAt(words, end - COPIED_RUN))) continue;
    copied += Math.min(COPIED_RUN, end - coveredTo);
    coveredTo = end;
  }
  return copied / words.length;
}

export const RELEVANCE: readonly Index[] = [
  ...define("relevance", undefined, [
    [
      "prompt_coverage",
      "Coverage of the prompt",
      "Share of the prompt's different stems that the essay has, without stop words.",
      (e) => coverage(stemsOf(distinctWords(e)), e),
    ],
    [
      "introduction_prompt_coverage",
      "The prompt in the introduction",
      "The same for the introduction.",
      ofParts(({ introduction }, e) => coverage(introduction.stems, e)),
    ],
    [
      "conclusion_prompt_coverage",
      "The prompt in the conclusion",
      "The same for the conclusion.",
      ofParts(({ conclusion }, e) => coverage(conclusion.stems, e)),
    ],
    [
      "prompt_word_share",
      "Words from the prompt",
      "Share of the essay's words whose stem is in the prompt, without stop words.",
      ofPrompt(
        (e, stems) =>
          countOf(e.words, ({ stem }) => stems.has(stem)) / countOf(e.words, ({ stem }) => stem >= 0),
      ),
    ],
    [
      "prompt_sentence_share",
      "Sentences that touch the prompt",
      "Share of sentences with such a word.",
      ofPrompt((e, stems) => shareOf(e.sentences, ({ words }) => words.some(({ stem }) => stems.has(stem)))),
    ],
    [
      "prompt_copying",
      "Copying from the prompt",
      "Share of words in a run of 4 that the prompt has.",
      ofPrompt(copiedShare),
    ],
  ]),
  ...define("relevance", "space", [
    [
      "lsa_prompt",
      "Similarity to the prompt",
      "Cosine of the essay and the prompt.",
      (e) => cosine(essayVector(e), promptVector(e)),
    ],
    [
      "lsa_prompt_sentences",
      "Similarity of sentences to the prompt",
      "Mean cosine of a sentence and the prompt.",
      (e) => meanOf(sentenceVectors(e), (vector) => cosine(vector, promptVector(e))),
    ],
  ]),
];
