import { expect, test } from "vitest";
import { createResampler, drawResamples, percentileInterval, RESAMPLES } from "./bootstrap.ts";
import { momentsOf } from "./pairs.ts";

/** Park and Miller's generator. */
function seeded(): () => number {
  let state = 12345;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("percentiles equal NumPy's", () => {
  expect(percentileInterval([16, 1, null, 4, 2, 8])).toEqual({
    low: expect.closeTo(1.1, 12),
    high: expect.closeTo(15.2, 12),
  });
});

test("a figure that is mostly undefined has no interval", () => {
  expect(percentileInterval([null, null, 1])).toEqual({ low: null, high: null });
  expect(percentileInterval([])).toEqual({ low: null, high: null });
});

test("each resample draws as many clusters as there are", () => {
  const totals = Array.from(drawResamples(7, seeded()), (draws) => draws.reduce((sum, count) => sum + count));
  expect(totals).toEqual(new Array(RESAMPLES).fill(7));
});

test("a cluster's rows are drawn together, and equal pairs merge", () => {
  const resample = createResampler({ human: [0, 1, 0], system: [0, 0, 0], weights: [1, 1, 0.5] }, [0, 0, 1]);
  expect(Array.from(resample().weights ?? [])).toEqual([1.5, 1]);
  expect(Array.from(resample(Float64Array.of(2, 0)).weights ?? [])).toEqual([2, 2]);
});

test("the interval of a share is the binomial's: 0.40 to 0.60 for 50 in 100", () => {
  const human = Array.from({ length: 100 }, (_, at) => at % 2);
  const resample = createResampler({ human, system: human }, [...human.keys()]);
  const shares = Array.from(drawResamples(100, seeded()), (draws) => momentsOf(resample(draws)).humanMean);
  const { low, high } = percentileInterval(shares);
  expect(Math.abs(Number(low) - 0.4)).toBeLessThan(0.015);
  expect(Math.abs(Number(high) - 0.6)).toBeLessThan(0.015);
});
