import { adjacent, deviation, mean, smallest } from "../arithmetic.ts";
import { define, type Index, shared } from "../definition.ts";
import { essayVector, paragraphVectors, sentenceVectors } from "../space/embed.ts";
import { addTo, cosine, dot, type Vector, zeros } from "../space/vectors.ts";

/** The mean cosine of all pairs, in linear time: for n unit vectors u it is (|Σu|² − n) ÷ n(n − 1). */
export function meanPairCosine(vectors: readonly Vector[]): number {
  const sum = zeros(vectors[0]?.length ?? 0);
  let n = 0;
  for (const vector of vectors) {
    const length = Math.sqrt(dot(vector, vector));
    if (length === 0) continue;
    addTo(sum, vector, 1 / length);
    n++;
  }
  return n < 2 ? Number.NaN : (dot(sum, sum) - n) / (n * (n - 1));
}

const sentenceCosines = shared((e) => adjacent(sentenceVectors(e), cosine));
const paragraphCosines = shared((e) => adjacent(paragraphVectors(e), cosine));
const givenness = shared((e) => {
  const before = zeros(essayVector(e).length);
  return sentenceVectors(e).map((vector) => {
    const given = cosine(vector, before);
    addTo(before, vector);
    return given;
  });
});

export const SEMANTIC: readonly Index[] = define("semantic", "space", [
  [
    "lsa_adjacent_sentences",
    "Similarity of neighbouring sentences",
    "Mean cosine of each sentence and the next.",
    (e) => mean(sentenceCosines(e)),
  ],
  [
    "lsa_adjacent_sentences_sd",
    "Spread of sentence similarity",
    "Standard deviation of those cosines.",
    (e) => deviation(sentenceCosines(e)),
  ],
  [
    "lsa_all_sentences",
    "Similarity of all sentences",
    "Mean cosine of every pair of sentences.",
    (e) => meanPairCosine(sentenceVectors(e)),
  ],
  [
    "lsa_local_cohesion",
    "Local over global cohesion",
    "`lsa_adjacent_sentences` − `lsa_all_sentences`. It is near 0 for shuffled sentences.",
    (e) => mean(sentenceCosines(e)) - meanPairCosine(sentenceVectors(e)),
  ],
  [
    "lsa_adjacent_paragraphs",
    "Similarity of neighbouring paragraphs",
    "Mean cosine of each paragraph and the next.",
    (e) => mean(paragraphCosines(e)),
  ],
  [
    "lsa_weakest_paragraph_link",
    "Weakest link between paragraphs",
    "The least of those cosines.",
    (e) => smallest(paragraphCosines(e)),
  ],
  [
    "lsa_all_paragraphs",
    "Similarity of all paragraphs",
    "Mean cosine of every pair of paragraphs.",
    (e) => meanPairCosine(paragraphVectors(e)),
  ],
  [
    "lsa_givenness",
    "Givenness",
    "Mean cosine of each sentence and all the text before it.",
    (e) => mean(givenness(e)),
  ],
  [
    "lsa_givenness_sd",
    "Spread of givenness",
    "Standard deviation of those cosines.",
    (e) => deviation(givenness(e)),
  ],
]);
