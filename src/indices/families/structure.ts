import { define, type Entry, type Index } from "../definition.ts";
import type { Essay } from "../essay/essay.ts";
import { countShared, type Part, type Parts, partsOf } from "../essay/parts.ts";
import type { PhraseKind } from "../lists/kinds.ts";
import { rangeVector } from "../space/embed.ts";
import { cosine } from "../space/vectors.ts";

const PAIRS = [
  ["introduction", "body"],
  ["conclusion", "body"],
  ["conclusion", "introduction"],
] as const;

export const ofParts =
  (measure: (parts: Parts, essay: Essay) => number) =>
  (essay: Essay): number => {
    const parts = partsOf(essay);
    return parts ? measure(parts, essay) : Number.NaN;
  };

const hasPhrase = (essay: Essay, { first, end }: Part, wanted: readonly PhraseKind[]): number =>
  Number(
    essay.phrases.some(({ kind, sentence }) => sentence >= first && sentence < end && wanted.includes(kind)),
  );

export const STRUCTURE: readonly Index[] = [
  ...define("structure", undefined, [
    ...(["introduction", "body", "conclusion"] as const).map(
      (name): Entry => [
        `${name}_words`,
        `Length of the ${name}`,
        "Its words.",
        ofParts((parts) => parts[name].words),
      ],
    ),
    ...(["introduction", "conclusion"] as const).map(
      (name): Entry => [
        `${name}_share`,
        `Share of the ${name}`,
        "Its share of the words.",
        ofParts((parts, e) => parts[name].words / e.words.length),
      ],
    ),
    ...PAIRS.map(
      ([a, b]): Entry => [
        `${a}_${b}_overlap`,
        `Overlap of ${a} and ${b}`,
        `Share of the ${a}'s different stems that the ${b} has, without stop words.`,
        ofParts((parts) => countShared(parts[a].stems, parts[b].stems) / parts[a].stems.size),
      ],
    ),
  ]),
  ...define(
    "structure",
    "space",
    PAIRS.map(
      ([a, b]): Entry => [
        `lsa_${a}_${b}`,
        `Similarity of ${a} and ${b}`,
        "Their cosine.",
        ofParts((parts, e) =>
          cosine(rangeVector(e, parts[a].first, parts[a].end), rangeVector(e, parts[b].first, parts[b].end)),
        ),
      ],
    ),
  ),
  ...define("structure", "grammar", [
    [
      "introduction_stance",
      "A position in the introduction",
      "1 if it has a phrase of opinion or recommendation, else 0.",
      ofParts(({ introduction }, e) => hasPhrase(e, introduction, ["opinion", "recommendation"])),
    ],
    [
      "conclusion_signalled",
      "A signalled conclusion",
      "1 if the conclusion has a concluding phrase, else 0.",
      ofParts(({ conclusion }, e) => hasPhrase(e, conclusion, ["concluding"])),
    ],
  ]),
];
