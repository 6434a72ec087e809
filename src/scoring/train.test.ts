import fc from "fast-check";
import { expect, test } from "vitest";
import { classResponses, classRubric } from "./classroom.test-support.ts";
import { decodeModel, encodeModel } from "./model-file.ts";
import { score } from "./score.ts";
import { summarize } from "./summary.ts";
import { train } from "./train.ts";

const graded = classResponses(120);

test.each([0, 1, 2])(
  "a category with %i positive examples is not ready, and the others train",
  async (positives) => {
    const rare = graded.map((each, at) => ({
      ...each,
      labels: { ...each.labels, water: Number(at < positives) },
    }));
    const model = await train(rare, classRubric);
    const [light, water] = summarize(model);
    expect(light.need).toBeNull();
    expect(water).toMatchObject({
      kappa: null,
      band: null,
      need: `needs at least ${5 - positives} more answers labelled 1`,
    });
    const [result] = await score(model, [{ id: "1", item: "oak", text: "The pot is big and it is green." }]);
    expect(result.verdicts.water.value).toBe(0);
    expect(result.review).toEqual(["water"]);
    expect(result.feedback.map(({ category }) => category)).toEqual(["light"]);
  },
);

test("a missing label is not a 0", async () => {
  const partial = graded.map((each, at) =>
    at < 40 ? each : { ...each, labels: { light: each.labels.light } },
  );
  const positives = graded.slice(0, 40).filter(({ labels }) => labels.water === 1).length;
  const [, water] = summarize(
    await train([...partial, { id: "u", item: "oak", text: "None." }], classRubric),
  );
  expect(water.examples).toEqual([40 - positives, positives]);
});

test("the declared scale holds when some of its values have no examples", async () => {
  const rubric = {
    ...classRubric,
    categories: { ...classRubric.categories, detail: { scale: { min: 0, max: 20, step: 0.5 } } },
  };
  const model = await train(graded, rubric);
  const [{ verdicts }] = await score(model, [
    { id: "1", item: "bean", text: "Glucose is made and oxygen is released." },
  ]);
  expect(verdicts.detail.value).toBe(2);
  expect(verdicts.detail.probabilities).toHaveLength(41);
  expect(verdicts.detail.confidence).toBeGreaterThan(0.8);
});

test.each([
  [
    [{ id: "7", item: "oak", text: "a", labels: { light: 2 } }],
    `Response "7", category "light": 2 is not on this category's scale (0 or 1).`,
  ],
  [
    [{ id: "7", item: "elm", text: "a", labels: { light: 1 } }],
    'Response "7": the item "elm" is not in the rubric (bean, oak, moss).',
  ],
  [
    [{ id: "7", item: "oak", text: "a", labels: { light: 1, wter: 0 } }],
    'the category "wter" is not in the rubric',
  ],
  [[{ id: "7", item: "oak", text: "a" }], "No response has a label to learn from."],
])("bad responses are refused: %#", async (responses, message) => {
  await expect(train(responses, classRubric)).rejects.toThrow(message);
});

test("any small class gives a model that can be stored and gives finite verdicts", async () => {
  const response = fc.record({
    id: fc.constant("1"),
    item: fc.constantFrom("bean", "oak"),
    text: fc.oneof(fc.constantFrom("", "-", "water", "it needs water"), fc.string({ unit: "grapheme" })),
    student: fc.constantFrom(undefined, "a", "b"),
    labels: fc.record({ light: fc.constantFrom(0, 1), detail: fc.constantFrom(1, 2) }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(response, { minLength: 1, maxLength: 40, size: "max" }), async (responses) => {
      const model = await decodeModel(await encodeModel(await train(responses, classRubric)), "model");
      for (const { verdicts, total } of await score(model, responses)) {
        expect(Number.isFinite(total)).toBe(true);
        for (const { confidence } of Object.values(verdicts))
          expect(confidence > 0 && confidence <= 1).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("on a scale of 0 to 100, values follow the grader's habit of round numbers", async () => {
  const rubric = {
    ...classRubric,
    categories: { ...classRubric.categories, detail: { scale: { min: 0, max: 100 } } },
  };
  const marked = classResponses(200, 1, ["bean"]).map((each) => {
    const { light, water, detail } = each.labels;
    return { ...each, labels: { detail: 5 * light + 10 * water + 40 * detail } };
  });
  const results = await score(await train(marked.slice(50), rubric), marked.slice(0, 50));
  const values = results.map(({ verdicts }) => verdicts.detail.value);
  expect(values.filter((value) => value % 5 !== 0)).toEqual([]);
  expect(
    values.filter((value, at) => Math.abs(value - marked[at].labels.detail) <= 5).length,
  ).toBeGreaterThan(40);
});

test("a dozen answers make no category ready, however well they agree", async () => {
  const dozen = [0, 1].flatMap((light) => graded.filter(({ labels }) => labels.light === light).slice(0, 6));
  expect(summarize(await train(dozen, classRubric))[0].need).toBe(
    "needs at least 20 labelled answers, and has 12",
  );
});
