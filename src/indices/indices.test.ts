import { expect, test } from "vitest";
import { scratchFile } from "../files/scratch.test-support.ts";
import { parseRubric } from "../rubric/parse.ts";
import { indices } from "./indices.ts";
import { unlabelledRubric } from "./unlabelled-rubric.ts";

test("each item is measured in its own language, against its own prompt", async () => {
  const rubric = parseRubric({
    language: "he",
    categories: { score: {} },
    items: {
      a: { categories: ["score"] },
      b: { language: "en", prompt: "Ice floats.", categories: ["score"] },
    },
  });
  const { rows } = await indices(
    [
      { id: "1", item: "a", text: "הקרח נמס מהר." },
      { id: "2", item: "b", text: "Ice meltz." },
    ],
    rubric,
  );
  expect(rows[0].values).toMatchObject({ words: 3, misspellings: null, prompt_coverage: null });
  expect(rows[1].values).toMatchObject({ words: 2, misspellings: 1, prompt_coverage: 0.5 });
  await expect(indices([{ id: "1", item: "c", text: "" }], rubric)).rejects.toThrow('no item "c"');
});

test("a table needs no labels to show its items and language", async () => {
  const rubric = await unlabelledRubric(scratchFile("item,text\nice,הקרח נמס מהר\n"), {});
  expect([rubric.language, ...Object.keys(rubric.items)]).toEqual(["he", "ice"]);
});
