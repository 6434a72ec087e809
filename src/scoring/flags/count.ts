import { countLetters } from "./letters.ts";
import type { Reading, Token } from "./lexicon.ts";
import { PAIR_BASE, PairTable } from "./pair-table.ts";
import { type Counts, FEWEST_ANSWERS } from "./profile.ts";
import { SHAPE_COUNT } from "./shape.ts";

interface Tally {
  count: number;
  answers: number;
  lastAnswer: number;
}

function tallyWords(readings: readonly Reading[]): Map<Token, Tally> {
  const tallies = new Map<Token, Tally>();
  for (let answer = 0; answer < readings.length; answer++) {
    const { words } = readings[answer];
    for (let at = 0; at < words.length; at++) {
      const tally = tallies.get(words[at]);
      if (tally === undefined) {
        tallies.set(words[at], { count: 1, answers: 1, lastAnswer: answer });
        continue;
      }
      tally.count++;
      if (tally.lastAnswer !== answer) tally.answers++;
      tally.lastAnswer = answer;
    }
  }
  return tallies;
}

function countPairs(readings: readonly Reading[], wordCount: number) {
  const total = readings.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const shapeShape = new PairTable(SHAPE_COUNT ** 2);
  const wordShape = new PairTable(Math.min(total, wordCount * SHAPE_COUNT));
  const shapeWord = new PairTable(Math.min(total, wordCount * SHAPE_COUNT));
  const wordWord = new PairTable(total);
  const countAnswer = ({ tokens }: Reading, answer: number): void => {
    for (let at = 1; at < tokens.length; at++) {
      const first = tokens[at - 1];
      const second = tokens[at];
      shapeShape.add(first.shape, second.shape, answer);
      if (first.index >= 0) wordShape.add(first.index, second.shape, answer);
      if (second.index >= 0) shapeWord.add(first.shape, second.index, answer);
      if (first.index >= 0 && second.index >= 0) wordWord.add(first.index, second.index, answer);
    }
  };
  readings.forEach(countAnswer);
  return {
    // Shapes name no word, so their rare pairs give nobody's text away.
    shapeShape: shapeShape.pack(1),
    wordShape: wordShape.pack(FEWEST_ANSWERS),
    shapeWord: shapeWord.pack(FEWEST_ANSWERS),
    wordWord: wordWord.pack(FEWEST_ANSWERS),
  };
}

/** Counts the words and neighbours that several answers share, and notes each such word in its token. */
export function countAnswers(readings: readonly Reading[]): Counts {
  const tallies = tallyWords(readings);
  const shared: Token[] = [];
  let contentCount = 0;
  let sharedContentCount = 0;
  tallies.forEach(({ count, answers }, token) => {
    if (token.role === "content") {
      contentCount += count;
      if (count > FEWEST_ANSWERS || token.inRubric) sharedContentCount += count;
    }
    if (answers < FEWEST_ANSWERS) return;
    token.count = count;
    shared.push(token);
  });
  // Ties go by spelling: the order of first appearance would spell out the first answer.
  shared.sort((a, b) => b.count - a.count || (a.form < b.form ? -1 : 1));
  for (const token of shared.splice(PAIR_BASE)) token.count = 0;
  shared.forEach((token, index) => {
    token.index = index;
  });
  return {
    answers: readings.length,
    words: shared.map(({ form }) => form),
    wordCounts: shared.map(({ count }) => count),
    contentCount,
    sharedContentCount,
    ...countPairs(readings, shared.length),
    letterLetter: countLetters([...tallies.keys()]),
  };
}
