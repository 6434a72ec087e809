import { expect, test } from "vitest";
import { loadLanguage } from "../../language/load.ts";
import { phraseMatcher } from "./phrases.ts";

test.each([
  ["en", "Ice melts. For example, in spring.", "example", ["For example"]],
  ["en", "Ice as well as snow.", "additive", ["as well as"]],
  ["en", '"Overall it works." The overall cost is low.', "concluding", ["Overall"]],
  ["en", "I dont think so.", "opinion", ["I dont think"]],
  ["en", "What is it for? Example one.", "example", []],
  ["he", "ולסיכום, הקרח נמס.", "concluding", ["ולסיכום"]],
  ["he", "נראה שהקרח נמס. הוא נראה טוב.", "hedge", ["נראה שהקרח"]],
  ["he", "זה קר יותר מהקרח.", "comparison", ["יותר מהקרח"]],
])("%s: %j has as %s %j", async (tag, text, wanted, expected) => {
  const language = await loadLanguage(tag);
  const matches = phraseMatcher(language)?.(language.tokenize(text)).filter(({ kind }) => kind === wanted);
  expect(matches?.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

test("a language without lists has no matcher", async () => {
  expect(phraseMatcher(await loadLanguage("fr"))).toBeUndefined();
});
