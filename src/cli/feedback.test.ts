import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../files/scratch.test-support.ts";
import { rubricate } from "./command.test-support.ts";

const RUBRIC = "examples/essays/rubric.yaml";

test("a folder of Hebrew essays gets Hebrew feedback, with no rubric and no model", () => {
  const { status, stdout, stderr } = rubricate("feedback", "examples/essays/new-he");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^id,item,feedback\r?\n/);
  expect(stdout).toContain("בלי חלוקה לפסקאות");
  expect(stderr).toContain('guessed to be "he"');
  expect(stderr).not.toMatch(/\p{Script=Hebrew}/u);
});

test("JSON Lines has the strategy and the place, and a blank essay has the blank message", () => {
  const data = scratchFile("id,item,text\na,homework,Homework is dull. I hate it.\nb,homework,\n");
  const out = join(scratchFolder(), "feedback.jsonl");
  expect(rubricate("feedback", data, "--rubric", RUBRIC, "--out", out).status).toBe(0);
  const rows = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows).toEqual([
    {
      id: "a",
      item: "homework",
      feedback: [{ strategy: "ideas", text: expect.any(String), start: 18, end: 28 }],
    },
    { id: "b", item: "homework", feedback: [{ text: expect.stringContaining("no answer yet") }] },
  ]);
});

test("a language without messages is told why it got none", () => {
  const { status, stderr } = rubricate(
    "feedback",
    scratchFile("id,text\na,Je pense que oui.\n"),
    "--language",
    "fr",
  );
  expect(status).toBe(0);
  expect(stderr).toContain("No message for 1 essay.");
});

test("a rubric of short answers is refused", () => {
  const folder = "examples/melting-ice";
  const { status, stderr } = rubricate("feedback", `${folder}/new.csv`, "--rubric", `${folder}/rubric.yaml`);
  expect(status).toBe(1);
  expect(stderr).toContain("no item with `kind: essay`");
});
