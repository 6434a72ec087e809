import { describe, expect, test } from "vitest";
import { createRandom, shuffle } from "../learn/random.ts";
import { classResponses, classRubric } from "../scoring/classroom.test-support.ts";
import { score } from "../scoring/score.ts";
import { train } from "../scoring/train.ts";
import { evaluate } from "./evaluate.ts";
import { PROTOCOL_NAMES } from "./protocols/names.ts";
import { withoutStudents } from "./withhold.ts";

const graded = classResponses(160);
const run = (responses, options = {}, rubric = classRubric) =>
  evaluate(responses, rubric, { method: "svm", threads: 1, ...options });
const relabel = (responses, labelsOf) =>
  responses.map((each, at) => ({ ...each, labels: labelsOf(each, at) }));
const rowOf = (rows, category, item) => rows.find((row) => row.category === category && row.item === item);

describe("nothing is fitted outside a training fold", () => {
  const many = classResponses(400, 9).map((each, at) => ({
    ...each,
    text: `${each.text} Code w${at}x w${at}y.`,
  }));
  const labels = shuffle(
    many.map(({ labels: { light, water } }) => ({ light, water })),
    createRandom(3),
  );
  const shuffled = relabel(many, (_, at) => labels[at]);

  test.each(PROTOCOL_NAMES)("shuffled labels give a kappa near 0 under %s", async (protocol) => {
    const { kappa, tables } = await run(shuffled, { protocol, method: "fast", repeats: 1 });
    expect(Math.abs(kappa)).toBeLessThan(0.12);
    expect(tables.readiness.filter(({ outlook }) => outlook === "ready")).toEqual([]);
  });

  test("also when each answer is there twice, in other case and punctuation", async () => {
    const twins = shuffled.map((each) => ({ ...each, text: `${each.text.toUpperCase()}!` }));
    expect(Math.abs((await run([...shuffled, ...twins])).kappa)).toBeLessThan(0.12);
  });

  test("a label that only a student's own words give away is not learned, unless students are unknown", async () => {
    const signed = classResponses(240).map((each, at) => {
      const student = at % 40;
      const name = `${"bcdfg"[student % 5]}o${"klmnprst"[Math.floor(student / 5)]}ix`;
      return {
        ...each,
        student: name,
        text: `${each.text} Says ${name}.`,
        labels: { light: labels[student].light },
      };
    });
    expect((await run(signed)).kappa).toBeLessThan(0.3);
    expect((await run(signed.map(({ student, ...rest }) => rest))).kappa).toBeGreaterThan(0.7);
  });

  test("held-out labels change no verdict", async () => {
    const test = classResponses(50, 2);
    const flipped = relabel(test, ({ labels }) => ({ ...labels, light: 1 - labels.light }));
    const [one, other] = await Promise.all(
      [test, flipped].map((each) => run(graded, { test: each, verdicts: true })),
    );
    expect(other.verdicts.map(({ confidence }) => confidence)).toEqual(
      one.verdicts.map(({ confidence }) => confidence),
    );
  });
});

describe("splits", () => {
  test("a test file is judged as train and score would", async () => {
    const test = classResponses(40, 2, ["bean", "oak", "moss"]);
    const { verdicts, split, responses } = await run(graded, { test, verdicts: true, method: "fast" });
    const results = await score(await train(graded, classRubric), test);
    expect({ split, responses }).toEqual({
      split: { kind: "test-file" },
      responses: { given: 200, judged: 40 },
    });
    expect(
      verdicts.filter(({ category }) => category === "water").map(({ confidence }) => confidence),
    ).toEqual(results.map(({ verdicts }) => verdicts.water.confidence));
  });

  test("each repeat judges every row once, in other folds, and does not add to n", async () => {
    const { verdicts, tables } = await run(graded, { repeats: 2, folds: 4, verdicts: true });
    const foldsIn = (repeat) =>
      new Map(
        verdicts
          .filter((each) => each.repeat === repeat && each.category === "light")
          .map(({ id, fold }) => [id, fold]),
      );
    expect([foldsIn(1).size, foldsIn(2).size, new Set(foldsIn(1).values()).size]).toEqual([160, 160, 4]);
    expect(foldsIn(1)).not.toEqual(foldsIn(2));
    expect(rowOf(tables.categories, "light")).toMatchObject({ n: 160, sd: expect.any(Number) });
    expect(
      tables.confusion
        .filter(({ category }) => category === "light")
        .reduce((sum, { count }) => sum + count, 0),
    ).toBe(160);
  });

  test("a fold column decides the folds", async () => {
    const folded = graded.map((each, at) => ({
      ...each,
      other: { Fold: at < 60 ? "1" : at < 100 ? "2" : "2.0" },
    }));
    const { verdicts, split } = await run(folded, { verdicts: true, folds: 7 });
    expect(split).toEqual({ kind: "given-folds", folds: 2 });
    for (const { id, fold } of verdicts) expect(fold).toBe(Number(id.slice(1)) < 60 ? 1 : 2);
  });

  test("a hold-out takes its share", async () => {
    const { responses, design } = await run(graded, { holdOut: 0.25 });
    expect(Math.abs(responses.judged - 40)).toBeLessThanOrEqual(2);
    expect(design).toContain("25% hold-out");
  });

  test("a curve can be added to the smallest table that can be split", async () => {
    const { responses } = await run(graded.slice(0, 3), { folds: 2, curve: true });
    expect(responses.judged).toBe(3);
  });

  test("the number of threads changes nothing", async () => {
    expect(await run(graded, { threads: 2, curve: true })).toEqual(await run(graded, { curve: true }));
  });

  test.each([
    [graded.slice(0, 3), {}, "needs at least 5 groups of rows, and there are 3"],
    [graded, { protocol: "items" }, 'There is no protocol "items"'],
    [graded, { method: "oracle" }, 'There is no method "oracle"'],
    [graded, { holdOut: 25 }, "from 0.05 to 0.95, not 25"],
    [graded, { threads: 0 }, "at least 1, not 0"],
    [graded, { groups: ["gender"] }, 'There is no column "gender" to group by'],
    [
      graded.filter(({ item }) => item === "oak"),
      { protocol: "between-items" },
      "needs an item to test and another to train on",
    ],
    [
      graded.map((each, at) => ({ ...each, other: { fold: at ? String(at % 2) : "" } })),
      {},
      'Response "r0" has no fold',
    ],
  ])("what cannot be done is refused: %#", async (responses, options, message) => {
    await expect(run(responses, options)).rejects.toThrow(message);
  });
});

describe("protocols", () => {
  // Water means the opposite in the two items, so only a model of the item itself can know it.
  const contrary = relabel(classResponses(240), ({ item, labels }) => ({
    ...labels,
    water: item === "oak" ? labels.water : 1 - labels.water,
  }));

  test("item learns each item alone", async () => {
    const { tables } = await run(contrary, { protocol: "item" });
    for (const item of ["bean", "oak"]) expect(rowOf(tables.items, "water", item).qwk).toBeGreaterThan(0.9);
  });

  test("between-items learns only from the others, and accounts for what they do not share", async () => {
    const { tables } = await run(contrary, { protocol: "between-items" });
    expect(rowOf(tables.items, "light", "oak").qwk).toBeGreaterThan(0.9);
    expect(rowOf(tables.items, "water", "oak").qwk).toBeLessThan(-0.5);
    expect(rowOf(tables.categories, "detail")).toMatchObject({
      n: 0,
      qwk: null,
      reason: "No label was judged.",
    });
    expect(tables.excluded).toMatchObject([{ category: "detail", count: 120 }]);
    const oneWay = await run(contrary, { protocol: "between-items", trainItems: ["bean"] });
    expect(oneWay.tables.items.map(({ item }) => item)).toEqual(["oak", "oak"]);
  });

  test("a learning curve rises, on nested sets of the sizes asked for", async () => {
    const { tables } = await run(graded, { protocol: "learning-curve", sizes: [40, 14, 5000], repeats: 3 });
    const curve = tables.curves.filter(({ category }) => category === "light");
    expect(curve.map(({ labels }) => labels)).toEqual([14, 40, 160 - rowOf(tables.categories, "light").n]);
    expect(curve[2].heldOutKappa).toBeGreaterThan(curve[0].heldOutKappa + 0.1);
    expect(curve[0].heldOutSd).toBeGreaterThan(0);
    expect(curve[2].trainingKappa).toBeGreaterThan(0.95);
  });

  test("holistic compares totals on the rubric's range", async () => {
    const { tables } = await run(
      classResponses(300),
      { protocol: "holistic" },
      { ...classRubric, total: { min: 0, max: 5 } },
    );
    const [mean, bean, oak] = tables.holistic;
    expect([mean.item, bean.item, oak.item, mean.n]).toEqual([null, "bean", "oak", 300]);
    expect(bean.composedF1).toBeGreaterThan(0.9);
    expect(bean.holisticQwk).toBeGreaterThan(0.6);
    expect(mean.difference).toBeCloseTo(
      (bean.composedQwk + oak.composedQwk - bean.holisticQwk - oak.holisticQwk) / 2,
      12,
    );
    expect(tables.categories.map(({ category }) => category)).toEqual(["light", "water", "detail"]);
  });
});

describe("tables", () => {
  const clear = classResponses(400);
  // Twelve labels are slips, all in group b; the second rater has them right.
  const slipped = clear.map((each, at) => ({
    ...each,
    labels: { ...each.labels, light: at < 12 ? 1 - each.labels.light : each.labels.light, water: 0 },
    secondLabels: at < 100 ? { light: each.labels.light } : undefined,
    other: { school: at < 100 ? "b" : at < 397 ? "a" : "tiny" },
  }));
  const evaluation = run([...slipped, { id: "unread", item: "oak", text: "No label." }], {
    groups: ["School"],
    method: ["fast", "svm"],
  });

  test("slips are the confident disagreements, and review repairs what it reaches", async () => {
    const { tables } = await evaluation;
    expect(tables.disagreements.map(({ id }) => id).sort()).toEqual(
      clear
        .slice(0, 12)
        .map(({ id }) => id)
        .sort(),
    );
    expect(tables.disagreements.find(({ value }) => value === 1).evidence[0].text).toContain("sunlight");
    expect(rowOf(tables.categories, "light").exact).toBeCloseTo(388 / 400, 12);
    expect(tables.review[0].kappa).toBeCloseTo(tables.summary[0].kappa, 12);
    expect(tables.review[10].kappa).toBeGreaterThan(tables.review[0].kappa);
    expect(
      tables.calibration.filter(({ method }) => method === "fast").reduce((sum, { n }) => sum + n, 0),
    ).toBe(1000);
  });

  test("one class only gives null with the reason, and the rest stands", async () => {
    const { tables, kappa } = await evaluation;
    expect(rowOf(tables.categories, "water")).toMatchObject({
      qwk: null,
      low: null,
      exact: 1,
      humanMean: 0,
      reason: expect.stringContaining("0/0"),
    });
    expect(rowOf(tables.readiness, "water").advice).toContain("5 more answers labelled 1");
    expect(kappa).toBeCloseTo(
      (rowOf(tables.categories, "light").qwk + rowOf(tables.categories, "detail").qwk) / 2,
      12,
    );
    expect(tables.excluded).toEqual([
      { reason: "No label at all", category: null, count: 1, ids: ["unread"] },
    ]);
  });

  test("raters, groups and methods are compared", async () => {
    const { tables } = await evaluation;
    expect(rowOf(tables.raters, "light")).toMatchObject({ n: 100, humanExact: 0.88 });
    const groups = Object.fromEntries(
      tables.groups
        .filter((row) => row.method === "fast" && row.category === "light")
        .map((row) => [row.group, row.kappa]),
    );
    expect(groups).toEqual({ a: 1, b: expect.closeTo(0.76, 1), tiny: null });
    // Both methods miss the same twelve, so their paired interval is far narrower than either's own.
    const { low, high } = rowOf(tables.comparisons, "light");
    expect(high - low).toBeLessThan(
      (rowOf(tables.categories, "light").high - rowOf(tables.categories, "light").low) / 2,
    );
  });

  test("it is plain JSON, and can be stripped of students", async () => {
    const whole = await evaluation;
    expect(JSON.parse(JSON.stringify(whole))).toEqual(whole);
    expect(JSON.stringify(whole)).toMatch(/sunlight.*"unread"/);
    expect(JSON.stringify(withoutStudents(whole))).not.toMatch(/sunlight|"unread"|"id":"/);
  });
});
