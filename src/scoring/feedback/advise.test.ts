import { expect, test } from "vitest";
import { parseRubric } from "../../rubric/parse.ts";
import { createAdviser } from "./advise.ts";

const sure = (level, confidence = 0.99, isReady = true) => ({
  level,
  isReady,
  probabilities: level ? [1 - confidence, confidence] : [confidence, 1 - confidence],
});
const chain = { c: { feedback: "C?" }, b: { feedback: "B?" }, a: { feedback: "A?" } };

function advise(findings, { categories = chain, item = {}, flags = [], ...top } = {}) {
  const items = { q: { categories: Object.keys(categories).sort(), ...item } };
  const { feedback, review } = createAdviser(parseRubric({ language: "en", categories, items, ...top }), "q")(
    findings,
    flags,
  );
  return { texts: feedback.map(({ text }) => text), review };
}

test("gaps come in the item's order, two at once unless the policy says otherwise", () => {
  const gaps = [sure(0), sure(0), sure(0)];
  expect(advise(gaps).texts).toEqual(["A?", "B?"]);
  expect(advise(gaps, { feedback: { limit: 3 } }).texts).toEqual(["A?", "B?", "C?"]);
  expect(
    advise(gaps, { feedback: { limit: 3, mention: ["c", "b"] }, item: { feedback: { limit: 1 } } }).texts,
  ).toEqual(["B?"]);
});

test("doubtful verdicts and categories that are not ready go to review in silence", () => {
  expect(advise([sure(0, 0.7), sure(0, 0.99, false), sure(0)])).toEqual({
    texts: ["C?"],
    review: ["a", "b"],
  });
});

test.each([
  ["neither", ["A?"], ["b"]],
  ["nagging", [], ["a", "b"]],
  ["missing", ["A?", "B?"], ["c"]],
])("when the worse error is %s", (worse, texts, review) => {
  expect(advise([sure(0, 0.8), sure(0, 0.65), sure(1, 0.8)], { feedback: { worse } })).toEqual({
    texts,
    review,
  });
});

test("praise needs every verdict to stand", () => {
  const feedback = { complete: "Well done." };
  expect(advise([sure(1), sure(1), sure(1)], { feedback }).texts).toEqual(["Well done."]);
  expect(advise([sure(1), sure(1, 0.6), sure(1)], { feedback }).texts).toEqual([]);
});

test("a misconception speaks when it is present", () => {
  const categories = { a: { misconception: true, feedback: "Does cold move?" } };
  expect([0, 1].map((level) => advise([sure(level)], { categories }).texts)).toEqual([
    [],
    ["Does cold move?"],
  ]);
});

test("a scale speaks by level, and a near miss is no reason for review", () => {
  const categories = { a: { scale: { min: 1, max: 4 }, feedback: "More.", levels: { 2: "Half way." } } };
  const at = (level, probabilities) => advise([{ level, probabilities, isReady: true }], { categories });
  expect(at(1, [0.2, 0.6, 0.2, 0])).toEqual({ texts: ["Half way."], review: [] });
  expect(at(0, [0.9, 0.1, 0, 0]).texts).toEqual(["More."]);
  expect(at(3, [0, 0, 0.1, 0.9]).texts).toEqual([]);
  expect(at(1, [0, 0.6, 0, 0.4])).toEqual({ texts: [], review: ["a"] });
});

test.each([
  [{ feedback: { he: "למה?", en: "Why?" } }, "he-IL", ["למה?"]],
  [{ feedback: { he: "למה?", en: "Why?" } }, "en", ["Why?"]],
  [{ feedback: { en: "Why?" } }, "he", [expect.stringContaining("אפשר לשפר")]],
  [
    { description: "amount of vinegar" },
    "en",
    ["Your answer does not yet meet this point: amount of vinegar."],
  ],
  [{ description: "Kiasi cha siki" }, "sw", ["Kiasi cha siki."]],
  [{}, "sw", []],
])("feedback is in the item's language: %j in %s", (a, language, texts) => {
  expect(advise([sure(0)], { categories: { a }, item: { language } }).texts).toEqual(texts);
});
