import { expect, test } from "vitest";
import { fitForest, scoreForest } from "./boosting.ts";
import { rowOf, scoreLinear } from "./dense.ts";
import { fitDiscriminant, fitStepwise } from "./least-squares.ts";
import { findKnots, normalScore } from "./normal-scores.ts";
import { createRandom } from "./random.ts";

const matrixOf = (columns) => ({
  rowCount: columns[0].length,
  columnCount: columns.length,
  values: Float32Array.from(columns.flat()),
});
const sampleOf = (targets) => ({
  rows: Int32Array.from(targets.keys()),
  targets: Float64Array.from(targets),
});
const noise = (seed, count = 400) => {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => 4 * random() - 2);
};

test("stepwise selection finds the true columns, and prunes a near copy of one", () => {
  const [a, b, idle, error, jitter] = [1, 2, 3, 4, 5].map((seed) => noise(seed));
  const nearA = a.map((value, at) => value + 0.2 * jitter[at]);
  const targets = a.map((value, at) => 5 + 3 * value - b[at] + 0.1 * error[at] + 0.05 * jitter[at]);
  const fit = fitStepwise(matrixOf([idle, b, nearA, a]), sampleOf(targets), {
    most: 4,
    collinearity: 0.9,
    entry: 10,
  });
  expect(fit.columns).toEqual([3, 1]);
  expect([...fit.weights, fit.bias]).toEqual([3, -1, 5].map((value) => expect.closeTo(value, 1)));
});

test("a column that later ones make needless leaves again", () => {
  const [a, b, blur, error] = [1, 2, 3, 4].map((seed) => noise(seed));
  const proxy = a.map((value, at) => value + b[at] + 0.7 * blur[at]);
  const targets = a.map((value, at) => value + b[at] + 0.1 * error[at]);
  const { columns } = fitStepwise(matrixOf([proxy, a, b]), sampleOf(targets), {
    most: 3,
    collinearity: 0.9,
    entry: 10,
  });
  expect(columns.toSorted()).toEqual([1, 2]);
});

test("the discriminant is Fisher's: means 2 and 6 with a pooled variance of 12/6 give 2x - 8 + log(5/3)", () => {
  const matrix = matrixOf([[1, 2, 3, 4, 5, 6, 7, 8]]);
  const fit = fitDiscriminant(matrix, sampleOf([0, 0, 0, 1, 1, 1, 1, 1]), {
    most: 1,
    collinearity: 0.9,
    entry: 1,
  });
  expect(scoreLinear(fit, rowOf(matrix, 0))).toBeCloseTo(2 - 8 + Math.log(5 / 3), 5);
  expect(fit.weights[0]).toBeCloseTo(2, 5);
});

test("boosted trees learn a product, which no linear model can", () => {
  const [a, b] = [1, 2].map((seed) => Float32Array.from(noise(seed, 1500)));
  const options = {
    trees: 200,
    depth: 3,
    rate: 0.1,
    rowShare: 0.5,
    columnShare: 1,
    penalty: 1,
    random: createRandom(1),
  };
  const forest = fitForest(
    [a, b],
    Float64Array.from(a, (value, at) => value * b[at]),
    options,
  );
  for (const [x, y] of [
    [1, 1],
    [-1, 1],
    [-1.5, -1],
    [0, 1],
  ])
    expect(Math.abs(scoreForest(forest, [x, y]) - x * y)).toBeLessThan(0.3);
});

test("normal scores follow rank, whatever the skew, and are bounded", () => {
  const knots = findKnots(
    Float32Array.from([...Array.from({ length: 1001 }, (_, at) => at ** 3), Number.NaN]),
  );
  expect([500, 841, 23].map((rank) => normalScore(knots, rank ** 3))).toEqual(
    [0, 1, -2].map((score) => expect.closeTo(score, 1)),
  );
  expect([-1, 1e30, Number.NaN].map((value) => normalScore(knots, value))).toEqual([-2.5, 2.5, 0]);
});
