import { isFamiliar } from "./familiar.ts";
import { countLetters } from "./letters.ts";
import type { Reading, Token } from "./lexicon.ts";
import { packDense } from "./packed.ts";
import { PAIR_BASE, PairTable } from "./pair-table.ts";
import { type Counts, FEWEST_ANSWERS } from "./profile.ts";
import { SHAPE_COUNT } from "./shape.ts";

interface Tally {
  readonly token: Token;
  count: number;
  answers: number;
  lastAnswer: number;
}

/** Borrows each token's `index` to find its tally, which is much faster than a map, and gives it back. */
function tallyWords(readings: readonly Reading[]): Tally[] {
  const tallies: Tally[] = [];
  readings.forEach(({ words }, answer) => {
    for (let at = 0; at < words.length; at++) {
      const token = words[at];
      if (token.index < 0) token.index = tallies.push({ token, count: 0, answers: 0, lastAnswer: -1 }) - 1;
      const tally = tallies[token.index];
      tally.count++;
      if (tally.lastAnswer !== answer) tally.answers++;
      tally.lastAnswer = answer;
    }
  });
  for (const { token } of tallies) token.index = -1;
  return tallies;
}

type Neighbours = Pick<Counts, "shapeShape" | "wordShape" | "shapeWord" | "wordWord">;

function countNeighbours(readings: readonly Reading[], wordCount: number): Neighbours {
  const shapeShape = new Int32Array(SHAPE_COUNT * SHAPE_COUNT);
  const wordShape = new Int32Array(wordCount * SHAPE_COUNT);
  const shapeWord = new Int32Array(wordCount * SHAPE_COUNT);
  const wordWord = new PairTable(readings.reduce((sum, { words }) => sum + words.length, 0));
  readings.forEach(({ tokens }, answer) => {
    for (let at = 1; at < tokens.length; at++) {
      const first = tokens[at - 1];
      const second = tokens[at];
      shapeShape[first.shape * SHAPE_COUNT + second.shape]++;
      if (first.index >= 0) wordShape[first.index * SHAPE_COUNT + second.shape]++;
      if (second.index >= 0) shapeWord[second.index * SHAPE_COUNT + first.shape]++;
      if (first.index >= 0 && second.index >= 0) wordWord.add(first.index, second.index, answer);
    }
  });
  return {
    // A shape names no content word, so its pairs give nobody's text away.
    shapeShape: packDense(shapeShape, 1),
    wordShape: packDense(wordShape, FEWEST_ANSWERS),
    shapeWord: packDense(shapeWord, FEWEST_ANSWERS),
    wordWord: wordWord.pack(FEWEST_ANSWERS),
  };
}

/** Counts the words and neighbours that several answers share, and notes each such word in its token. */
export function countAnswers(readings: readonly Reading[]): Counts {
  const tallies = tallyWords(readings);
  const shared = tallies
    .filter(({ answers }) => answers >= FEWEST_ANSWERS)
    // Ties go by spelling: the order of first appearance would spell out the first answer.
    .sort((a, b) => b.count - a.count || (a.token.form < b.token.form ? -1 : 1))
    .slice(0, PAIR_BASE);
  shared.forEach(({ token, count }, index) => {
    token.index = index;
    token.count = count;
  });
  const content = tallies.filter(({ token }) => token.role === "content");
  const occurrences = (some: readonly Tally[]): number => some.reduce((sum, { count }) => sum + count, 0);
  return {
    words: shared.map(({ token }) => token.form),
    wordCounts: shared.map(({ count }) => count),
    contentCount: occurrences(content),
    sharedContentCount: occurrences(content.filter(({ token }) => isFamiliar(token, 1))),
    ...countNeighbours(readings, shared.length),
    letterLetter: countLetters(tallies.map(({ token }) => token)),
  };
}
