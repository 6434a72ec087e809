import fc from "fast-check";
import { expect, test } from "vitest";
import { confusionMatrix, FIGURE_NAMES, type Figures, measureFigures, nearestLevel } from "./figures.ts";
import { explainFigures } from "./reasons.ts";

const BINARY = { min: 0, max: 1, step: 1 };
const THREE = { min: 0, max: 3, step: 1 };
const QUICK = { seed: 1, numRuns: 200 };

const near = (figures: Partial<Figures>): object =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, value === null ? null : expect.closeTo(value, 9)]),
  );

test("a binary category has scikit-learn's figures, with precision and recall of the upper value", () => {
  const pairs = { human: [0, 1, 1, 0, 1, 0, 0, 1, 1, 1], system: [0, 1, 0, 0, 1, 1, 0, 1, 0, 1] };
  expect(measureFigures(pairs, BINARY)).toEqual(
    near({
      qwk: 0.4,
      r: 0.4082482905,
      r2: -0.25,
      rmse: 0.5477225575,
      smd: -0.1936491673,
      kappa: 0.4,
      linearKappa: 0.4,
      exact: 0.7,
      adjacent: 1,
      precision: 0.8,
      recall: 0.6666666667,
      f1: 0.7272727273,
    }),
  );
  expect(confusionMatrix(pairs, BINARY)).toEqual([
    [3, 1],
    [2, 4],
  ]);
});

test("a level that nobody gave still counts as a step, as with scikit-learn's `labels`", () => {
  const pairs = { human: [1, 2, 2, 4, 5, 5, 4, 1, 2, 4, 5, 2], system: [1, 2, 4, 4, 4, 6, 2, 2, 2, 4, 4, 1] };
  const range = { min: 1, max: 6, step: 1 };
  expect(measureFigures(pairs, range)).toEqual(
    near({
      qwk: 0.7547169811,
      r: 0.7560189536,
      r2: 0.5170278638,
      rmse: 1.0408329997,
      smd: -0.0532726693,
      kappa: 0.2293577982,
      linearKappa: 0.5462184874,
      exact: 0.4166666667,
      adjacent: 0.8333333333,
      precision: 0.28,
      recall: 0.3333333333,
      f1: 0.3,
    }),
  );
  expect(confusionMatrix(pairs, range)[2]).toEqual([0, 0, 0, 0, 0, 0]);
});

test("continuous scores are rounded for the figures that count, and only for those", () => {
  const pairs = { human: [0, 1, 2, 3, 3, 2, 1, 0], system: [0.5, 1.5, 2.5, 2.2, 3.3, 0.9, 1.1, -0.2] };
  expect(measureFigures(pairs, THREE)).toMatchObject(
    near({
      r: 0.8579452548,
      r2: 0.726,
      rmse: 0.5852349955,
      smd: -0.0209165007,
      kappa: 0.5,
      linearKappa: 0.6842105263,
      exact: 0.625,
      precision: 0.7083333333,
      recall: 0.625,
      f1: 0.6416666667,
    }),
  );
});

test("a half goes to the even score, wherever the scale starts", () => {
  const scores = [1.5, 2.5, 3.5, -7, 9];
  expect(scores.map((score) => 1 + nearestLevel(score, { min: 1, max: 6, step: 1 }))).toEqual([
    2, 2, 4, 1, 6,
  ]);
  expect([0.25, 0.75].map((score) => nearestLevel(score, { min: 0, max: 2, step: 0.5 }))).toEqual([0, 2]);
});

test("one class only has no kappa, says why, and keeps its agreement", () => {
  const figures = measureFigures({ human: [0, 0, 0], system: [0, 0, 0] }, BINARY);
  expect(figures).toMatchObject({ qwk: null, kappa: null, linearKappa: null, f1: null, exact: 1, rmse: 0 });
  expect(explainFigures(figures).kappa).toMatch(/one and the same score/);
});

test("a constant scorer has no r, and kappas of exactly 0", () => {
  const figures = measureFigures({ human: [0, 1, 1, 2, 3, 3, 1], system: new Array(7).fill(1.7) }, THREE);
  expect(figures).toMatchObject({ r: null, qwk: 0, kappa: 0, linearKappa: 0 });
  expect(explainFigures(figures)).toEqual({ r: "Every system score is the same." });
});

const score = fc.integer({ min: 0, max: 3 });
const rows = fc.array(fc.tuple(score, score, fc.integer({ min: 0, max: 4 })), { maxLength: 12 });
const pairsOf = (list: readonly number[][]) => ({
  human: list.map(([one]) => one),
  system: list.map(([, other]) => other),
});

test("a weight is the same as repeating the pair", () => {
  const holds = (list: number[][]): void => {
    const weighted = measureFigures({ ...pairsOf(list), weights: list.map((row) => row[2]) }, THREE);
    const repeated = list.flatMap((row) => new Array(row[2]).fill(row));
    expect(weighted).toEqual(near(measureFigures(pairsOf(repeated), THREE)));
  };
  fc.assert(fc.property(rows, holds), QUICK);
});

test("a figure is a finite number or has a reason", () => {
  const holds = (list: number[][], isBinary: boolean): void => {
    const figures = measureFigures(pairsOf(list), isBinary ? BINARY : THREE);
    const reasons = explainFigures(figures);
    for (const name of FIGURE_NAMES) expect(Number.isFinite(figures[name])).toBe(reasons[name] === undefined);
  };
  fc.assert(fc.property(rows, fc.boolean(), holds), QUICK);
});

test("scores agree with themselves exactly", () => {
  const holds = (tenths: number[]): void => {
    const human = [0, 3, ...tenths.map((tenth) => tenth / 10)];
    const figures = measureFigures({ human, system: human }, THREE);
    expect(figures).toMatchObject({ qwk: 1, r: 1, r2: 1, rmse: 0, smd: 0, kappa: 1, linearKappa: 1, f1: 1 });
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: 0, max: 30 })), holds), QUICK);
});
