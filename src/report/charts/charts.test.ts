import { expect, test } from "vitest";
import { confusionChart } from "./confusion.ts";
import { ticks } from "./drawing.ts";
import { learningCurveChart } from "./learning-curve.ts";

test.each([
  [[0, 1], 5, [0, 0.2, 0.4, 0.6, 0.8, 1]],
  [[-0.3, 1], 4, [0, 0.5, 1]],
  [[0, 344], 5, [0, 100, 200, 300]],
  [[3, 3], 5, [3]],
])("the ticks of %j in at most %d steps", (domain, most, expected) => {
  expect(ticks(domain, most)).toEqual(expected);
});

test("a confusion matrix has the human's values as rows, over the whole scale", () => {
  const chart = confusionChart("score", { min: 1, max: 2, step: 0.5 }, [
    { human: 1, system: 1, count: 30 },
    { human: 1, system: 2, count: 7 },
    { human: 2, system: 1, count: 0.4 },
  ]);
  const counts = [...chart.matchAll(/<text x="([\d.]+)" y="([\d.]+)" font-size="12"[^>]*>([^<]*)/g)]
    .sort((a, b) => a[2] - b[2] || a[1] - b[1])
    .map((match) => match[3]);
  expect(counts).toEqual(["30", "0", "7", "0", "0", "0", "&#60;1", "0", "0"]);
  expect(chart).toContain('aria-label="Confusion matrix of score: 30 agree, 7 too high, 0.4 too low."');
});

test("a 61-level matrix draws only its filled cells, and labels every tenth value", () => {
  const chart = confusionChart("essay", { min: 0, max: 60, step: 1 }, [{ human: 41, system: 37, count: 2 }]);
  expect(chart.match(/<title>[^<]*/g)).toEqual(["<title>Human 41, model 37: 2"]);
  expect([...new Set(chart.match(/(?<=>)\d+(?=<\/text>)/g))].join()).toBe("0,10,20,30,40,50,60");
});

test("a learning curve puts a kappa equal to the bound on the ready line, and skips an undefined one", () => {
  const point = (labels, heldOutKappa) => ({
    size: labels,
    labels,
    heldOutKappa,
    heldOutSd: null,
    trainingKappa: 1,
    trainingSd: 0,
  });
  const chart = learningCurveChart("oxygen", [point(100, 0.61), point(25, null), point(50, -0.2)], 0.61);
  const heights = [...chart.matchAll(/cy="([\d.]+)"/g)].map((match) => Number(match[1]));
  const ready = Number(chart.match(/ ([\d.]+)H[\d.]+"[^>]*stroke-dasharray/)[1]);
  expect(heights).toHaveLength(2);
  expect(heights[0]).toBeGreaterThan(ready);
  expect(heights[1]).toBe(ready);
  expect(chart).toContain("−0.20 at 50, 0.61 at 100");
});
