import fc from "fast-check";
import { expect, test } from "vitest";
import { groupRows, stratifiedFolds } from "./folds.ts";
import { createRandom } from "./random.ts";

test("a person's rows and equal texts join, but not empty texts, and not past the largest size", () => {
  const texts = ["a", "b", "b", "c", "", ""];
  const people = ["Dana", "Dana", "Omer", "Omer", undefined, undefined];
  const pattern = (groups) => [...groups].map((group) => groups.indexOf(group));
  expect(pattern(groupRows(texts, people, 10))).toEqual([0, 0, 0, 0, 4, 5]);
  expect(pattern(groupRows(texts, people, 3))).toEqual([0, 0, 0, 3, 4, 5]);
});

test("groups stay whole", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(15))), (rows) => {
      const groups = rows.map(([, group]) => group);
      const folds = stratifiedFolds(
        rows.map(([stratum]) => stratum),
        groups,
        5,
        createRandom(1),
      );
      expect([...folds]).toEqual(groups.map((group) => folds[groups.indexOf(group)]));
    }),
    { seed: 1 },
  );
});

test("single rows spread each stratum to within one row", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 200, size: "max" }), fc.nat(), (strata, seed) => {
      const folds = stratifiedFolds(strata, [...strata.keys()], 5, createRandom(seed));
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
