import { define, type Entry, type Index, perThousand, shared } from "../definition.ts";
import type { Essay } from "../essay/essay.ts";
import { CONNECTIVE_KINDS, type PhraseKind } from "../lists/kinds.ts";

const phraseCounts = shared((e) => {
  const counts = new Map<PhraseKind, number>();
  for (const { kind } of e.phrases) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return counts;
});
export const countPhrases = (essay: Essay, kind: PhraseKind): number => phraseCounts(essay).get(kind) ?? 0;

const EXAMPLES: Record<(typeof CONNECTIVE_KINDS)[number], string> = {
  additive: "and, moreover",
  causal: "because, as a result",
  contrastive: "but, although",
  temporal: "when, meanwhile",
  conditional: "if, unless",
  sequencing: "first of all, finally",
  reformulating: "in other words, this shows",
};

/** A connective of two kinds counts once. */
const connectives = shared((e) => [
  ...new Map(e.phrases.filter(({ kind }) => kind in EXAMPLES).map((match) => [match.start, match])).values(),
]);
const openedSentences = shared(
  (e) =>
    new Set(
      connectives(e)
        .filter((match) => match.opensSentence)
        .map((match) => match.sentence),
    ),
);

function paragraphTransitions(essay: Essay): number {
  let first = 0;
  let opened = 0;
  for (const { sentences } of essay.paragraphs.slice(0, -1)) {
    first += sentences;
    if (openedSentences(essay).has(first)) opened++;
  }
  return essay.paragraphs.length > 1 ? opened / (essay.paragraphs.length - 1) : Number.NaN;
}

export const CONNECTIVES: readonly Index[] = define("connectives", "grammar", [
  [
    "connectives",
    "Connectives",
    "Incidence of connectives of any kind.",
    (e) => perThousand(connectives(e).length, e),
  ],
  ...CONNECTIVE_KINDS.map(
    (kind): Entry => [
      `${kind}_connectives`,
      `${kind[0].toUpperCase()}${kind.slice(1)} connectives`,
      `Incidence of connectives such as *${EXAMPLES[kind]}*.`,
      (e) => perThousand(countPhrases(e, kind), e),
    ],
  ),
  [
    "distinct_connectives",
    "Different connectives",
    "Their number.",
    (e) => new Set(connectives(e).map(({ start, end }) => e.text.slice(start, end).toLowerCase())).size,
  ],
  [
    "connective_openings",
    "Sentences that open with a connective",
    "Their share of the sentences.",
    (e) => openedSentences(e).size / e.sentences.length,
  ],
  [
    "paragraph_transitions",
    "Paragraphs that open with a connective",
    "Their share of the paragraphs after the first.",
    paragraphTransitions,
  ],
]);
