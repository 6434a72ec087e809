import { expect, test } from "vitest";
import { quadraticKappa } from "../metrics/kappa.ts";
import { calibrate, chooseLevel, fitCalibration } from "./calibration.ts";
import { fitOrdinal } from "./ordinal.ts";
import { createRandom } from "./random.ts";

test("two levels give scikit-learn's logistic regression", () => {
  const { slopes } = fitOrdinal(
    Float64Array.of(-2, -1, -0.5, 0, 0, 0.5, 1, 2),
    [0, 0, 1, 0, 1, 0, 1, 1],
    2,
    [1],
  );
  expect(slopes[0]).toBeCloseTo(0.7605, 1);
});

/** A first signal that is the true log-odds on another scale, and a second that is noise. */
function simulate(count, seed) {
  const random = createRandom(seed);
  const truths = Array.from({ length: count }, () => 6 * random() - 5);
  const levels = Int32Array.from(truths, (logit) => Number(random() < 1 / (1 + Math.exp(-logit))));
  const values = Float64Array.from(truths.flatMap((logit) => [7 + logit / 10, random()]));
  return { levels, signals: { values, width: 2, learnerCount: 2 } };
}

test("it recovers the true probabilities and ignores a useless learner", () => {
  const { levels, signals } = simulate(8000, 1);
  const calibration = fitCalibration(signals, levels, 2);
  for (const logit of [-4, -2, 0, 1]) {
    for (const noise of [0, 1]) {
      expect(calibrate(calibration, [7 + logit / 10, noise])[1]).toBeCloseTo(1 / (1 + Math.exp(-logit)), 1);
    }
  }
});

test("the chosen level has about the kappa of the best cut point, and more than the likeliest level", () => {
  const { levels, signals } = simulate(8000, 2);
  const calibration = fitCalibration(signals, levels, 2);
  const all = Array.from(levels, (_, at) => calibrate(calibration, signals.values.subarray(2 * at)));
  const kappaAt = (cut) =>
    quadraticKappa(
      levels,
      all.map(([, present]) => Number(present > cut)),
    );
  const chosen = quadraticKappa(
    levels,
    all.map((each) => chooseLevel(calibration, each)),
  );
  expect(chosen).toBeGreaterThan(kappaAt(0.5) + 0.01);
  expect(chosen).toBeGreaterThan(Math.max(...[0.2, 0.25, 0.3, 0.35, 0.4, 0.45].map(kappaAt)) - 0.015);
});

test("a learner that points the wrong way is ignored, not turned round", () => {
  const signals = { values: Float64Array.of(1, 1, 1, 1, 1, 1, 0, 0), width: 1, learnerCount: 1 };
  const calibration = fitCalibration(signals, Int32Array.of(0, 0, 0, 0, 0, 0, 1, 1), 2);
  expect(calibrate(calibration, [0])[1]).toBeCloseTo(0.25, 1);
});
