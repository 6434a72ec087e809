import fc from "fast-check";
import { expect, test } from "vitest";
import { groupRows, stratifiedFolds } from "./folds.ts";
import { createRandom } from "./random.ts";

test("a person's rows and equal texts join, but not empty texts", () => {
  const texts = ["a", "b", "b", "c", "", "", "d", "e"];
  expect([...groupRows(texts, ["Dana", "Dana", "Omer", "Omer"])]).toEqual([0, 0, 0, 0, 1, 2, 3, 4]);
});

test("one name on every row does not make one group, and equal texts still join", () => {
  const groups = groupRows([..."abcdefghia"], new Array(10).fill("anonymous"));
  expect(new Set(groups).size).toBeGreaterThanOrEqual(5);
  expect(groups[9]).toBe(groups[0]);
});

test("rare labels of several categories are each spread over the folds", () => {
  const rows = [...new Array(200).keys()];
  const strata = [7, 11, 13].map((period) => rows.map((row) => Number(row % (2 * period) === 1)));
  const folds = stratifiedFolds(strata, rows, 5, createRandom(1));
  for (const labels of strata) {
    const counts = [0, 1, 2, 3, 4].map(
      (fold) => rows.filter((row) => labels[row] && folds[row] === fold).length,
    );
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  }
});

test("groups stay whole", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(15))), (rows) => {
      const groups = rows.map(([, group]) => group);
      const folds = stratifiedFolds([rows.map(([stratum]) => stratum)], groups, 5, createRandom(1));
      expect([...folds]).toEqual(groups.map((group) => folds[groups.indexOf(group)]));
    }),
    { seed: 1 },
  );
});

test("single rows spread each stratum to within one row", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 200, size: "max" }), fc.nat(), (strata, seed) => {
      const folds = stratifiedFolds([strata], [...strata.keys()], 5, createRandom(seed));
      for (const stratum of new Set(strata)) {
        const counts = [0, 1, 2, 3, 4].map(
          (fold) => strata.filter((each, row) => each === stratum && folds[row] === fold).length,
        );
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }),
    { seed: 1 },
  );
});
