import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../files/input-error.ts";
import { agreement } from "./agreement.ts";

const SCALE = { min: 0, max: 3 };
const human = [0, 1, 2, 3, 3, 2, 1, 0];
const system = [0.5, 1.5, 2.5, 2.2, 3.3, 0.9, 1.1, -0.2];

test("figures of distance take the scores as given, and figures that count round them, as in scikit-learn", () => {
  const result = agreement({ human, system }, SCALE);
  expect(result).toMatchObject({ n: 8, r2: expect.closeTo(0.726, 9), kappa: 0.5, exact: 0.625, prmse: null });
  expect(result.rounded.qwk).toBeCloseTo(0.8333333333, 9);
  expect(result.confusion.counts[1]).toEqual([0, 1, 1, 0]);
  expect(result.reasons).toEqual({ prmse: "No response has a second rater's score." });
});

test("system scores beyond the scale are trimmed and counted", () => {
  const result = agreement({ human: [0, 3, 2], system: [-5, 9, 2] }, SCALE);
  expect(result).toMatchObject({ exact: 1, system: { min: -0.4998, max: 3.4998, trimmed: 2 } });
});

test("a step sets what is adjacent, and human scores need not be on a step", () => {
  const result = agreement(
    { human: [1, 1.6, 0.8, 2], system: [1.5, 1.5, 2, 2] },
    { min: 1, max: 2, step: 0.5 },
  );
  expect(result).toMatchObject({ exact: 0.5, adjacent: 0.75, confusion: { values: [1, 1.5, 2] } });
});

test("missing scores are accounted for, and 0 is a score", () => {
  const result = agreement({ human: [0, null, 1, undefined, 2], system: [0, 1, Number.NaN, null, 2] }, SCALE);
  expect(result.n).toBe(2);
  expect(result.excluded).toEqual([
    { reason: "No human score", count: 1, rows: [2] },
    { reason: "No system score", count: 1, rows: [3] },
    { reason: "Neither score", count: 1, rows: [4] },
  ]);
});

test("one class only has no kappa, but agreement and prevalence", () => {
  const result = agreement({ human: [1, 1, 1], system: [1, 1, 1] }, { min: 0, max: 1 });
  expect(result).toMatchObject({ qwk: null, kappa: null, band: null, exact: 1, human: { mean: 1, sd: 0 } });
  expect(result.reasons.qwk).toMatch(/0\/0/);
  expect(result.intervals.qwk).toEqual({ low: null, high: null });
});

test("a second rater who scored nothing, and groups that are too small, leave the rest standing", () => {
  const result = agreement({ human, system, second: human.map(() => null), groups: { year: human } }, SCALE);
  expect(result).toMatchObject({ kappa: 0.5, second: { n: 0, human: { qwk: null } } });
  expect(result.fairness).toMatchObject([{ by: "year", n: 0, osd: { p: null } }]);
});

test("the seed decides the intervals and nothing else", () => {
  const scores = { human, system, second: [0, 2, 2, 3, 3, 1, 1, null] };
  const [one, again, other] = [1, 1, 2].map((seed) => agreement(scores, { ...SCALE, seed }));
  expect(again).toEqual(one);
  expect(other.intervals.qwk).not.toEqual(one.intervals.qwk);
  expect(other.qwk).toBe(one.qwk);
  for (const name of ["qwk", "kappa", "prmse"] as const) {
    expect(one.intervals[name].low).toBeLessThan(Number(one[name]));
    expect(one.intervals[name].high).toBeGreaterThan(Number(one[name]));
  }
});

test.each([
  [{ human: [0, 4], system: [0, 1] }, SCALE, "human[1]: 4 is not on the scale (0 to 3)."],
  [{ human: [0], system: [0], second: [-1] }, SCALE, "second[0]: -1 is not on the scale"],
  [{ human: [0], system: [Number.POSITIVE_INFINITY] }, SCALE, "system[0]: a score must be a finite number"],
  [{ human: [0, 1], system: [0] }, SCALE, '"system" has 1 value, but "human" has 2.'],
  [{ human: [null], system: [0] }, SCALE, "no row has both"],
  [{ human, system }, { min: 3, max: 3 }, "max (3) must be above min (3)"],
  [{ human, system }, { ...SCALE, step: 0 }, "step (0) must be above 0"],
  [{ human, system }, { ...SCALE, step: 2 }, "steps of 2 do not lead from 0 to 3"],
  [{ human, system }, { min: 0, max: 1e9 }, "use a larger step"],
])("bad input is refused: %j, %j", (scores, scale, message) => {
  expect(() => agreement(scores, scale)).toThrow(InputError);
  expect(() => agreement(scores, scale)).toThrow(message);
});

test("a result survives JSON, so it holds no NaN, and every row is used or accounted for", () => {
  const score = fc.option(fc.integer({ min: 0, max: 6 }).map((half) => half / 2));
  const holds = (rest: (number | null)[][]): void => {
    const [human, system, second] = [0, 1, 2].map((at) => [1, ...rest.map((row) => row[at])]);
    const result = agreement({ human, system, second }, SCALE);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(result.excluded.reduce((sum, { count }) => sum + count, result.n)).toBe(human.length);
  };
  fc.assert(fc.property(fc.array(fc.tuple(score, score, score), { maxLength: 5 }), holds), {
    seed: 1,
    numRuns: 20,
  });
});
