import fc from "fast-check";
import { expect, test } from "vitest";
import { hdd, mattr, mtld, toTokens } from "./diversity-measures.ts";

test("MATTR is the mean of every window's ratio", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6), { minLength: 5, maxLength: 30 }), (ids) => {
      const ratios = ids.slice(4).map((_, at) => new Set(ids.slice(at, at + 5)).size / 5);
      expect(mattr(toTokens(ids), 5)).toBeCloseTo(ratios.reduce((a, b) => a + b) / ratios.length, 10);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("HD-D of two draws from a, a, b, c: one of the six pairs has a single type", () => {
  expect(hdd(toTokens([1, 1, 2, 3]), 2)).toBeCloseTo(11 / 6 / 2, 10);
  expect(hdd(toTokens([1, 2]))).toBeNaN();
});

test("MTLD counts whole and partial factors", () => {
  expect(mtld(toTokens(new Array(20).fill(7)))).toBe(10);
  expect(mtld(toTokens([1, 2, 3, 1]))).toBeCloseTo(4 / (0.25 / 0.28), 10);
  expect(mtld(toTokens([1, 2, 3]))).toBeNaN();
});
