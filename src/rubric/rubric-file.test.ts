import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFile, windows1255 } from "../files/scratch.test-support.ts";
import { rubricJsonSchema } from "./json-schema.ts";
import { formatRubric, parseRubricText, readRubric } from "./rubric-file.ts";

const MINIMAL =
  "language: en\ncategories:\n  a:\n  b: { scale: { min: 0, max: 3 } }\nitems:\n  q:\n    categories: [a, b]\n";

test("defaults are filled in", () => {
  expect(parseRubricText(MINIMAL, "r")).toEqual({
    version: 1,
    language: "en",
    categories: { a: {}, b: { scale: { min: 0, max: 3, step: 1 } } },
    items: { q: { kind: "answer", references: [], categories: ["a", "b"] } },
  });
});

test.each([
  ["[a, b]", "[a, c]", 'r, line 7, items.q.categories: "c" is not among the categories (a, b).'],
  ["[a, b]", "[a, a]", 'r, line 7, items.q.categories: "a" is listed twice.'],
  ["[a, b]", "a", "r, line 7, items.q.categories: expected a list, such as [first, second]."],
  ["  a:\n", "  a:\n    feedbak: Why?\n", "r, line 4, categories.a.feedbak: there is no such key here"],
  ["  a:\n", "  a:\n    feedback: Think: why?\n", "r, line 4: not valid YAML."],
  ["  a:\n", "  a:\n  a:\n", "r, line 4: not valid YAML. Map keys must be unique."],
  ["  a:\n", "  a:\n  total:\n", 'the column "total" has another meaning'],
  ["  a:\n", "  a:\n  a_confidence:\n", 'the column "a_confidence" has another meaning'],
  ["  a:\n", "  a: { levels: { 2: No. } }\n", "2 is not on this category's scale (0 or 1)."],
  ["max: 3", "max: 0", "r, line 4, categories.b.scale: max (0) must be above min (0)."],
  ["max: 3", "max: 3, step: 2", "steps of 2 do not lead from 0 to 3."],
  ["max: 3", "max: 3000", "it has 3001 values, and the limit is 201"],
  [
    "language: en",
    "language: Hebrew",
    "r, line 1, language: expected a language tag such as he, en or pt-BR.",
  ],
  ["language: en\n", "", "r, language: this key is missing."],
  ["language: en", "version: 2", "r: this is version 2 of the rubric format"],
  [MINIMAL, "", "r: expected keys with values"],
])("%j changed to %j is refused with its place", (from, to, message) => {
  expect(() => parseRubricText(MINIMAL.replace(from, to), "r")).toThrow(message);
});

test("aliases that explode are refused", () => {
  const levels = Array.from({ length: 12 }, (_, n) => `x${n + 1}: &x${n + 1} [${`*x${n},`.repeat(9)}]`);
  expect(() => parseRubricText(["x0: &x0 [a]", ...levels].join("\n"), "r")).toThrow("r: not usable YAML.");
});

test("JSON, numbers as names, and a file from Hebrew Windows are read", async () => {
  expect(
    parseRubricText('{"language":"en","categories":{"1":{}},"items":{"2":{"categories":[1]}}}', "r").items[2]
      .categories,
  ).toEqual(["1"]);
  const feedback = "מה קורה לכמות החמצן שמגיעה אל התאים?";
  const path = scratchFile(
    windows1255(MINIMAL.replace("  a:", `  a:\n    feedback: ${feedback}`).replaceAll("\n", "\r\n")),
  );
  expect((await readRubric(path)).categories.a.feedback).toBe(feedback);
});

test.each(["respiration", "melting-ice"])("the %s rubric survives formatting", async (name) => {
  const rubric = await readRubric(`examples/${name}/rubric.yaml`);
  expect(parseRubricText(formatRubric(rubric), "r")).toEqual(rubric);
});

test("the published JSON Schema is current; `npm run schema` rewrites it", () => {
  expect(JSON.parse(readFileSync("schema/rubric.schema.json", "utf8"))).toEqual(rubricJsonSchema());
});
