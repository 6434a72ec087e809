import { expect, test } from "vitest";
import { kappaBand, quadraticKappa } from "./kappa.ts";
import { roundHalfEven } from "./rounding.ts";

test("quadratic kappa equals scikit-learn's", () => {
  expect(quadraticKappa([0, 1, 2, 3, 3, 2, 1, 0, 2, 2], [0, 2, 2, 3, 2, 2, 0, 0, 1, 3])).toBeCloseTo(
    0.782608695652174,
    12,
  );
});

test("on two levels it is Cohen's: 70% agreement against 50% by chance gives 0.4", () => {
  const pairs = [
    [1, 1, 20],
    [1, 0, 5],
    [0, 1, 10],
    [0, 0, 15],
  ].flatMap(([a, b, n]) => new Array(n).fill([a, b]));
  expect(
    quadraticKappa(
      pairs.map(([a]) => a),
      pairs.map(([, b]) => b),
    ),
  ).toBeCloseTo(0.4, 12);
});

test("one class only has no kappa, and a constant scorer has 0", () => {
  expect(quadraticKappa([1, 1], [1, 1])).toBeNull();
  expect(quadraticKappa([], [])).toBeNull();
  expect(quadraticKappa([0, 1], [1, 1])).toBe(0);
});

test("a band goes by the kappa as it is shown", () => {
  expect([-0.1, 0.2, 0.21, 0.604, 0.606, 0.8, 1].map(kappaBand)).toEqual([
    "poor",
    "slight",
    "fair",
    "moderate",
    "good",
    "good",
    "very good",
  ]);
});

test("halves go to the even neighbour", () => {
  expect([0.5, 1.5, 2.5, -0.5, -1.5, -0.2, 2.51].map(roundHalfEven)).toEqual([0, 2, 2, 0, -2, 0, 3]);
});
