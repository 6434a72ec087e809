import { expect, test } from "vitest";
import { classRubric } from "../../scoring/classroom.test-support.ts";
import { judgeReadiness } from "./readiness.ts";

/** A curve that follows `limit - slope / sqrt(labels)` up to 400 labels, of 500 in all. */
function judge(limit, slope, { examples = [300, 200], raters, sizes = [100, 200, 400] } = {}) {
  const kappaAt = (labels) => limit - slope / Math.sqrt(labels);
  const curve = sizes.map((labels) => ({ labels, heldOutKappa: kappaAt(labels) }));
  const row = { category: "light", qwk: kappaAt(400), low: kappaAt(400) - 0.1, high: kappaAt(400) + 0.1 };
  return judgeReadiness(
    { rubric: classRubric, examples: new Map([["light", examples]]) },
    row,
    curve,
    raters,
  );
}

test("a rising curve says how many more labels: 0.71 - 4 / sqrt(n) reaches 0.61 at 1,600", () => {
  expect(judge(0.71, 4)).toMatchObject({ outlook: "more-labels", moreLabels: 1500 });
  expect(judge(0.74, 4)).toMatchObject({ outlook: "more-labels", moreLabels: 450 });
});

test("a curve that levels off below the bound calls for rewording, unless examples are few", () => {
  expect(judge(0.5, 1).outlook).toBe("reword");
  expect(judge(0.5, 1, { examples: [490, 10] })).toMatchObject({ outlook: "more-labels", moreLabels: 1000 });
});

test("a flat curve whose interval includes the bound is not given up on", () => {
  expect(judge(0.56, 0.1)).toMatchObject({ outlook: "more-labels", moreLabels: 500 });
});

test("raters who disagree call for rewording", () => {
  expect(judge(0.74, 4, { raters: { n: 80, humanKappa: 0.45 } })).toMatchObject({
    outlook: "reword",
    advice: expect.stringContaining("0.45"),
  });
});

test("without a curve nothing is promised", () => {
  expect(judge(0.74, 4, { sizes: [] })).toMatchObject({ outlook: "unknown", moreLabels: null });
});

test("ready comes with a caution while the interval reaches below the bound", () => {
  expect(judge(0.9, 1).advice).toBe("Ready for students.");
  expect(judge(0.7, 1)).toMatchObject({
    outlook: "ready",
    advice: expect.stringContaining("Check a sample"),
  });
});

test("a perfect kappa on a handful of judged answers is not enough", () => {
  const study = { rubric: classRubric, examples: new Map([["light", [300, 200]]]) };
  const outlookAt = (n) =>
    judgeReadiness(study, { category: "light", n, qwk: 1, low: 1, high: 1 }, []).outlook;
  expect([outlookAt(9), outlookAt(10)]).toEqual(["unknown", "ready"]);
});

test("a steep curve is not extended past a kappa of 1: from 0.4 at 400 labels, 0.61 takes 947", () => {
  expect(judge(2.4, 40)).toMatchObject({ outlook: "more-labels", moreLabels: 450 });
});
