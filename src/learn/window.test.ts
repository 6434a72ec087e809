import { expect, test } from "vitest";
import { createRandom } from "./random.ts";
import { SLOTS, WindowPool } from "./window.ts";

const sequenceOf = (words) =>
  Int32Array.from(words.flatMap((word) => [word, ...new Array(SLOTS - 1).fill(0)]));
const scoreOf = (weights, columns, pool = new WindowPool()) =>
  pool.score(weights, columns, 0, columns.length);

test("two words count for more together than far apart", () => {
  const weights = Float32Array.of(0, 3, 3);
  const gap = new Array(30).fill(0);
  expect(scoreOf(weights, sequenceOf([1, 2, ...gap]))).toBeGreaterThan(
    scoreOf(weights, sequenceOf([1, ...gap, 2])) + 2,
  );
});

test("shares are the numerical derivatives of the score", () => {
  const random = createRandom(1);
  const words = Array.from({ length: 20 }, (_, at) => at + 1);
  const weights = Float32Array.from([0, ...words.map(() => random() - 0.5)]);
  const pool = new WindowPool();
  const score = scoreOf(weights, sequenceOf(words), pool);
  const shares = pool.shares();
  for (const word of words) {
    const nudged = weights.with(word, weights[word] + 0.001);
    expect((scoreOf(nudged, sequenceOf(words)) - score) / 0.001).toBeCloseTo(shares[word - 1], 2);
  }
});
