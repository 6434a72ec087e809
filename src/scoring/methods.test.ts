import { beforeAll, describe, expect, test } from "vitest";
import { createRandom, shuffle } from "../learn/random.ts";
import { METHOD_NAMES } from "../methods/methods.ts";
import { classResponses, classRubric } from "./classroom.test-support.ts";
import { decodeModel, encodeModel } from "./model-file.ts";
import { score } from "./score.ts";
import { summarize } from "./summary.ts";
import { train } from "./train.ts";

const graded = classResponses(240);
const fresh = classResponses(100, 2);
const shareRight = (results, responses, category) => {
  const labelled = responses.flatMap(({ labels }, at) =>
    category in labels ? [results[at].verdicts[category].value === labels[category]] : [],
  );
  return labelled.filter(Boolean).length / labelled.length;
};

describe.each(METHOD_NAMES)("the contract of every method: %s", (method) => {
  let model;
  let results;
  beforeAll(async () => {
    model = await train(graded, classRubric, { method });
    results = await score(model, fresh);
  });

  test("learns binary and scaled categories", () => {
    for (const name of ["light", "water", "detail"])
      expect(shareRight(results, fresh, name)).toBeGreaterThan(0.9);
    for (const { kappa } of summarize(model)) expect(kappa).toBeGreaterThan(0.8);
  });

  test("gives the item's categories a value on the scale, and probabilities that agree with it", () => {
    for (const { item, verdicts } of results) {
      expect(Object.keys(verdicts)).toEqual(classRubric.items[item].categories);
      for (const [name, { value, confidence, probabilities }] of Object.entries(verdicts)) {
        const values = name === "detail" ? [1, 1.5, 2] : [0, 1];
        expect(probabilities).toHaveLength(values.length);
        expect(probabilities.reduce((sum, each) => sum + each)).toBeCloseTo(1, 9);
        expect(confidence).toBe(probabilities[values.indexOf(value)]);
      }
    }
  });

  test("points at the words that drove a verdict, in the text as typed", async () => {
    const text = "<p>We saw&nbsp;it in class.</p><p>It needs <b>SUNLIGHT</b> and the pot is big.</p>";
    const [{ verdicts }] = await score(model, [{ id: "1", item: "oak", text }]);
    const [strongest] = verdicts.light.evidence;
    expect(strongest.text).toContain("SUNLIGHT");
    expect(strongest.text).not.toContain("class");
    expect(text.slice(strongest.start, strongest.end)).toBe(strongest.text);
    expect(strongest.weight).toBeGreaterThan(0);
  });

  test("scores an item that has no training rows", async () => {
    const moss = classResponses(60, 3, ["moss"]);
    expect(shareRight(await score(model, moss), moss, "light")).toBeGreaterThan(0.9);
  });

  test("makes use of which item a response answers", async () => {
    const byItem = graded.map((each) => ({ ...each, labels: { light: Number(each.item === "oak") } }));
    const trained = await train(byItem, classRubric, { method });
    const twins = ["oak", "bean"].map((item) => ({ id: item, item, text: "It is green and it grows tall." }));
    expect((await score(trained, twins)).map(({ verdicts }) => verdicts.light.value)).toEqual([1, 0]);
  });

  test("is as confident as it is right when a fifth of the labels are wrong", async () => {
    const random = createRandom(5);
    const noisy = classResponses(600, 4).map((each) => ({
      ...each,
      labels: { light: random() < 0.2 ? 1 - each.labels.light : each.labels.light },
    }));
    const scored = await score(await train(noisy, classRubric, { method }), fresh);
    const confidence =
      scored.reduce((sum, { verdicts }) => sum + verdicts.light.confidence, 0) / scored.length;
    expect(confidence).toBeGreaterThan(0.68);
    expect(confidence).toBeLessThan(0.86);
  });

  test("finds nothing in shuffled labels, even when each answer comes twice", async () => {
    const labels = shuffle(
      graded.map((each) => ({ light: each.labels.light })),
      createRandom(1),
    );
    const shuffled = graded.map((each, at) => ({ ...each, labels: labels[at] }));
    const [light] = summarize(await train([...shuffled, ...shuffled], classRubric, { method }));
    expect(Math.abs(light.kappa)).toBeLessThan(0.2);
    expect(light.need).toContain("needs a kappa");
  });

  test("gives the same bytes for the same seed on any number of threads, and others for another seed", async () => {
    const many = classResponses(2400);
    const bytes = async (seed, threads) =>
      encodeModel(await train(many, classRubric, { method, seed, threads }));
    const alone = await bytes(7, 1);
    expect((await bytes(7, 3)).equals(alone)).toBe(true);
    const [one, other] = await Promise.all(
      [7, 8].map((seed) => train(graded, classRubric, { method, seed })),
    );
    expect(one.categories).not.toEqual(other.categories);
  });

  test("scores the same after a trip through its file, and whatever was scored before", async () => {
    const loaded = await decodeModel(await encodeModel(model), "model");
    expect((await score(loaded, fresh.toReversed())).reverse()).toEqual(results);
  });

  test("sees nothing but item, text and labels", async () => {
    const dressed = graded.map((each) => ({ ...each, id: "x", other: { key: String(each.labels.light) } }));
    expect(
      (await encodeModel(await train(dressed, classRubric, { method }))).equals(await encodeModel(model)),
    ).toBe(true);
  });

  test("reports progress up to the end", async () => {
    const shares = [];
    await train(graded, classRubric, { method, onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBeLessThan(0.5);
    expect(shares.at(-1)).toBe(1);
  });
});
