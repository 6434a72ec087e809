import { expect, test } from "vitest";
import { loadEnglishTable } from "./english-table.ts";

const table = await loadEnglishTable();

test.each(["a", "aardvark", "cat", "cats", "colour", "zygotes"])("%s is a word", (word) => {
  expect(table(word)?.size).toBeGreaterThan(0);
});

test.each(["", "0", "recieve", "zzzzzz", "קרח"])("%j is not", (word) => {
  expect(table(word)).toBeUndefined();
});
