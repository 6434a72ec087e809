import fc from "fast-check";
import { expect, test } from "vitest";
import { fitTwoFactors, toFactor } from "./anova.ts";
import { fTail } from "./f-distribution.ts";
import { EMPTY_GROUP, measureFairness } from "./fairness.ts";

const RANGE = { min: 0, max: 4, step: 1 };
const NO_EFFECT = { r2: null, p: null };
const near = (value: number): unknown => expect.closeTo(value, 9);

/** Groups of 10, 13 and 17, which the system favours by 0, 0.2 and 0.4. */
function classOf(humanScore: (at: number, group: number) => number) {
  const groups = Array.from({ length: 40 }, (_, at) => Number(at >= 10) + Number(at >= 23));
  const human = groups.map((group, at) => humanScore(at, group));
  const system = groups.map((group, at) => human[at] + (((5 * at) % 11) - 5) / 8 + 0.2 * group);
  return { human, system, groups: groups.map((group) => "abc"[group]) };
}

const { human, system, groups } = classOf((at, group) => (((at * at) % 7) % 4) + Number(group === 2));

test("the regressions equal statsmodels', and DSM equals the mean difference of SciPy's z-scores", () => {
  expect(measureFairness(human, system, groups, RANGE)).toMatchObject({
    osa: { r2: near(0.0519965979), p: near(0.1406111433) },
    osd: { r2: near(0.1575299164), p: near(0.0158414412) },
    csd: { r2: near(0.0453298657), p: near(0.1558414806) },
    groups: [
      { group: "a", n: 10, dsm: near(-0.1265426147), reason: null },
      { group: "b", n: 13, dsm: near(-0.0150732613), reason: null },
      { group: "c", n: 17, dsm: near(0.0859634438), reason: null },
    ],
    reason: null,
  });
});

test("a group that shares no human score with the others adds no degree of freedom, as in statsmodels", () => {
  const apart = classOf((at, group) => (at % 2) + 2 * Number(group === 2));
  const { csd } = measureFairness(apart.human, apart.system, apart.groups, RANGE);
  expect(csd).toEqual({ r2: near(0.000179639), p: near(0.3223811691) });
});

test("a group of 3 has null figures and a reason, and the rest stands", () => {
  const result = measureFairness(
    [...human, 0, 1, 2],
    [...system, 4, 4, 4],
    [...groups, "d", "d", "d"],
    RANGE,
  );
  expect(result.groups[3]).toMatchObject({ n: 3, dsm: null, figures: { qwk: null, exact: null } });
  expect(result.groups[3].reason).toMatch(/fewer than 10/);
  expect(result).toMatchObject({ n: 40, osd: { p: near(0.0158414412) } });
});

test("names that look alike are one group", () => {
  const names = ["Café north", "Cafe\u0301\u00a0north", " Café\n north"];
  expect(measureFairness([0, 1, 2], [0, 1, 2], names, RANGE).groups).toMatchObject([
    { group: names[0], n: 3 },
  ]);
});

test("empty cells are a group", () => {
  const names = groups.map((group, at) => (group === "a" ? " ".repeat(at % 2) : group));
  expect(measureFairness(human, system, names, RANGE).groups[0]).toMatchObject({ group: EMPTY_GROUP, n: 10 });
});

test.each([
  ["one group", system, groups.map(() => "a"), /two groups/],
  ["a perfect scorer", human, groups, /same size/],
])("%s has no regressions, and says why", (_, scores, names, reason) => {
  const result = measureFairness(human, scores, names, RANGE);
  expect(result).toMatchObject({ osa: NO_EFFECT, osd: NO_EFFECT, csd: NO_EFFECT });
  expect(result.reason).toMatch(reason);
});

test("a constant scorer has no DSM and no conditional test", () => {
  const result = measureFairness(human, new Array(40).fill(2.2), groups, RANGE);
  expect(result.groups[0]).toMatchObject({ dsm: null, reason: "The system scores are all the same." });
  expect(result.csd.p).toBeNull();
  expect(result.osd.p).not.toBeNull();
});

test("thousands of groups are measured", () => {
  const rows = Array.from({ length: 30_000 }, (_, at) => at);
  const result = measureFairness(
    rows.map((at) => (at % 7) % 5),
    rows.map((at) => (at % 11) % 5),
    rows.map((at) => `school ${at % 3000}`),
    RANGE,
  );
  expect(result.groups).toHaveLength(3000);
  expect(result.groups[10].group).toBe("school 10");
  expect(result.csd.p).not.toBeNull();
});

test("two factors fit alike in either order", () => {
  const level = fc.integer({ min: 0, max: 7 });
  const holds = (rows: number[][]): void => {
    const values = Float64Array.from(rows, (row) => row[2] / 3);
    const [one, other] = [0, 1].map((at) => toFactor(rows.map((row) => row[at])));
    const { squares, freedom } = fitTwoFactors(values, one, other);
    expect(fitTwoFactors(values, other, one)).toEqual({ squares: near(squares), freedom });
  };
  const rows = fc.array(fc.tuple(level, level, level), { maxLength: 40, size: "max" });
  fc.assert(fc.property(rows, holds), { seed: 1, numRuns: 300 });
});

test("the F distribution's tail equals SciPy's", () => {
  expect(fTail(2.5, 3, 196)).toBeCloseTo(0.0607573568488, 11);
  expect(fTail(1.01, 5000, 95_000)).toBeCloseTo(0.3114329464, 9);
  expect([0, 1e200, Number.POSITIVE_INFINITY].map((f) => fTail(f, 2, 90))).toEqual([1, 0, 0]);
});
