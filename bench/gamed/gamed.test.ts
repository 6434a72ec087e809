import { expect, it } from "vitest";
import { parseRubric } from "../../src/rubric/parse.ts";
import { makeGamedAnswers } from "../gamed.ts";

const rubric = parseRubric({ language: "en", categories: { c: {} }, items: { q: { categories: ["c"] } } });
const text = "less oxygen reaches muscle cells so respiration makes less energy";
const responses = [{ item: "q", text }];

it("makes the same answers for the same seed only", () => {
  expect(makeGamedAnswers(rubric, responses, 1)).toEqual(makeGamedAnswers(rubric, responses, 1));
  expect(makeGamedAnswers(rubric, responses, 1)).not.toEqual(makeGamedAnswers(rubric, responses, 2));
});

it("makes each kind that the rubric allows", () => {
  const kinds = makeGamedAnswers(rubric, responses, 1, 1).map(({ kind }) => kind);
  expect(kinds).toEqual(["keywords", "shuffled", "repeated", "gibberish", "language", "instructions"]);
});

it("shuffles without adding or losing a word", () => {
  for (const answer of makeGamedAnswers(rubric, responses, 1).filter(({ kind }) => kind === "shuffled")) {
    expect(answer.text.split(" ").sort()).toEqual(text.split(" ").sort());
  }
});
