import { expect, test } from "vitest";
import { fitLinear } from "./linear.ts";
import { createRandom } from "./random.ts";

const rows = [
  [1, 2],
  [1, 3],
  [2, 3],
  [1, 4],
  [3, 4],
  [2, 4],
  [1, 2],
  [3, 4],
];

// From scikit-learn's LinearSVC and LogisticRegression (liblinear, C = 1) on the same rows at unit length.
test.each([
  ["hinge", [0, 0.6667, -0.6667, 0.6667, 0, -0.6667, 0, 0]],
  ["logistic", [0, 0.4011, -0.4011, 0.4011, 0, -0.4011, 0, 0]],
])("the %s loss reaches liblinear's optimum", (loss, expected) => {
  const matrix = {
    columnCount: 5,
    starts: Int32Array.from({ length: 9 }, (_, row) => 2 * row),
    columns: Int32Array.from(rows.flat()),
  };
  const sample = { rows: Int32Array.from(rows.keys()), targets: Float64Array.of(1, 1, 0, 1, 0, 0, 0, 1) };
  const options = {
    loss,
    cost: 1,
    balance: 0,
    epochs: 300,
    variances: new Float32Array(5).fill(1),
    rowFactors: new Float64Array(8).fill(1),
    random: createRandom(1),
  };
  const { weights, bias } = fitLinear(matrix, sample, options);
  for (const [at, [one, other]] of rows.entries())
    expect(bias + weights[one] + weights[other]).toBeCloseTo(expected[at], 3);
});
