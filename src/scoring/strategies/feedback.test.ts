import { expect, test } from "vitest";
import { readRubric } from "../../rubric/rubric-file.ts";
import { readResponses } from "../../tables/responses.ts";
import { feedback } from "./feedback.ts";

test("a language is enough, and a blank essay gets the blank message", async () => {
  const responses = [
    { id: "1", item: "a", text: "אין לי הרבה מה לכתוב." },
    { id: "2", item: "b", text: "<p>&nbsp;</p>" },
  ];
  expect(await feedback(responses, { language: "he" })).toMatchObject([
    { id: "1", item: "a", feedback: [{ category: null, strategy: "ideas", start: 0, end: 21 }] },
    { id: "2", item: "b", feedback: [{ category: null, text: expect.stringContaining("עדיין אין תשובה") }] },
  ]);
});

test("a short answer beside essays gets nothing", async () => {
  const items = { a: { categories: ["c"] }, b: { kind: "essay" as const, categories: ["c"] } };
  const rubric = { language: "en", categories: { c: {} }, items };
  expect(await feedback([{ id: "1", item: "a", text: "Heat." }], { rubric })).toEqual([
    { id: "1", item: "a", feedback: [] },
  ]);
});

test("the example's weak essays hear of more faults than its strong ones", async () => {
  const rubric = await readRubric("examples/essays/rubric.yaml");
  const { responses } = await readResponses("examples/essays/graded.csv", rubric);
  const results = await feedback(responses, {
    rubric: { ...rubric, strategies: { one_more_point: false, reread: false } },
  });
  const shareAtFault = (scores: number[]): number => {
    const some = results.filter((_, at) => scores.includes(responses[at].labels?.score as number));
    return some.filter((result) => result.feedback.length > 0).length / some.length;
  };
  expect(shareAtFault([1, 2])).toBeGreaterThan(0.9);
  expect(shareAtFault([5, 6])).toBeLessThan(0.5);
});
