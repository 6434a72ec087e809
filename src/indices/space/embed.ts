import { shared } from "../definition.ts";
import type { Essay, WordType } from "../essay/essay.ts";
import type { SemanticSpace } from "./semantic-space.ts";
import { addTo, type Vector, zeros } from "./vectors.ts";

/** The sum of the words' vectors. It is zero if the space has none of them. */
export function embed(words: readonly WordType[], essay: Essay): Vector {
  const { dimensions, vectors } = essay.space as SemanticSpace;
  const sum = zeros(dimensions);
  for (const { row } of words) {
    if (row < 0) continue;
    for (let at = 0; at < dimensions; at++) sum[at] += vectors[row * dimensions + at];
  }
  return sum;
}

export const sentenceVectors = shared((essay) => essay.sentences.map(({ words }) => embed(words, essay)));

/** The vector of the sentences from `first` up to but not including `end`. */
export function rangeVector(essay: Essay, first = 0, end = essay.sentences.length): Vector {
  const sum = zeros((essay.space as SemanticSpace).dimensions);
  const vectors = sentenceVectors(essay);
  for (let at = first; at < end; at++) addTo(sum, vectors[at]);
  return sum;
}

export const essayVector = shared((essay) => rangeVector(essay));

export const paragraphVectors = shared((essay) => {
  let end = 0;
  return essay.paragraphs.map(({ sentences }) => {
    end += sentences;
    return rangeVector(essay, end - sentences, end);
  });
});
