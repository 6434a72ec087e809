import fc from "fast-check";
import { expect, test } from "vitest";
import { measureRaters } from "./raters.ts";
import { explainPrmse } from "./reasons.ts";
import { measureTrueScore } from "./true-score.ts";

const RANGE = { min: 0, max: 3, step: 1 };
const NONE = Number.NaN;
const human = [0, 1, 2, 3, 2, 1, 3, 0];
const system = [0.5, 1, 2, 2.5, 2, 1.5, 2, 0];

test("two raters have scikit-learn's kappa, and an SMD in their pooled SD", () => {
  const raters = measureRaters(human, system, [0, 2, 2, 3, 1, 1, 3, 1], RANGE);
  expect(raters.human.qwk).toBeCloseTo(0.8333333333, 9);
  expect(raters.human.smd).toBeCloseTo(0.1106244197, 9);
});

test("degradation sets all responses against the double-scored ones", () => {
  const raters = measureRaters(human, system, [0, 2, 2, 3, 1, 1, NONE, NONE], RANGE);
  expect(raters).toMatchObject({ n: 6, single: 2, multiple: 6 });
  expect(raters.degradation.r).toBeCloseTo(0.9343735293 - 0.8181818182, 9);
  expect(raters.disattenuatedR).toBeCloseTo(0.9343735293 / Math.sqrt(0.8181818182), 9);
});

test("with up to three ratings, the variances are those of statsmodels' one-way analysis of variance", () => {
  const second = [0, 2, NONE, 3, 1, NONE, 3, NONE];
  const third = [1, NONE, NONE, 2, NONE, NONE, NONE, NONE];
  expect(measureTrueScore(system, [human, second, third])).toEqual({
    single: 3,
    multiple: 5,
    errorVariance: expect.closeTo(1 / 3, 9),
    trueVariance: expect.closeTo(1.0104166667, 9),
    trueMse: expect.closeTo(0.05, 9),
    prmse: expect.closeTo(0.9505154639, 9),
  });
});

test("one rater is enough if the error variance is known", () => {
  // The scores' variance is 4 and the mean squared error is 2/3, each with 0.5 of error in it.
  expect(measureTrueScore([1, 2, 3], [[0, 2, 4]], { errorVariance: 0.5 }).prmse).toBeCloseTo(
    1 - 1 / 6 / 3.5,
    12,
  );
});

test("without double-scored rows the figures are null", () => {
  const raters = measureRaters(human, system, new Array(8).fill(NONE), RANGE);
  expect(raters).toMatchObject({ n: 0, prmse: null, disattenuatedR: null });
  expect(new Set(Object.values({ ...raters.human, ...raters.degradation }))).toEqual(new Set([null]));
  expect(explainPrmse(raters).prmse).toMatch(/second rater/);
});

test("raters who agree no more than chance leave no true variance to explain", () => {
  const raters = measureRaters([0, 1, 0, 1], [0, 1, 0, 1], [1, 0, 1, 0], RANGE);
  expect(raters).toMatchObject({ prmse: null, disattenuatedR: null });
  expect(explainPrmse(raters).prmse).toMatch(/no variance/);
});

test("PRMSE does not depend on the raters' order, and a weight is the same as repeating the row", () => {
  const score = fc.integer({ min: 0, max: 3 });
  const row = fc.tuple(score, score, fc.oneof(score, fc.constant(NONE)), score);
  const holds = (rows: number[][]): void => {
    const columns = (list: number[][]): number[][] => [0, 1, 2, 3].map((at) => list.map((each) => each[at]));
    const [scores, first, second, weights] = columns(rows);
    const [longScores, longFirst, longSecond] = columns(
      rows.flatMap((each) => new Array(each[3]).fill(each)),
    );
    const { trueVariance, trueMse } = measureTrueScore(longScores, [longSecond, longFirst]);
    const weighted = measureTrueScore(scores, [first, second], { weights });
    expect(weighted.trueVariance).toEqual(trueVariance === null ? null : expect.closeTo(trueVariance, 9));
    expect(weighted.trueMse).toEqual(trueMse === null ? null : expect.closeTo(trueMse, 9));
  };
  fc.assert(fc.property(fc.array(row), holds), { seed: 1, numRuns: 200 });
});
