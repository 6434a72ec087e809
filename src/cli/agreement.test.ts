import { expect, test } from "vitest";
import { scratchFile } from "../files/scratch.test-support.ts";
import { rubricate } from "./command.test-support.ts";

const FLAGS = "--human teacher --system engine --min 0 --max 3".split(" ");
const ROWS = Array.from({ length: 23 }, (_, at) => [
  at % 4,
  at % 5 ? at % 4 : 1,
  at % 4,
  "abc"[Math.floor(at / 10)],
]);
const TABLE = ["teacher,engine,other,class", ...ROWS, "NA,1,,a"].join("\n");

test("--json has the figures at its top level", () => {
  const { stdout } = rubricate("agreement", scratchFile(TABLE), ...FLAGS, "--json");
  const figures = Object.fromEntries(["qwk", "kappa", "smd", "r2"].map((name) => [name, expect.any(Number)]));
  expect(JSON.parse(stdout)).toMatchObject({
    n: 23,
    ...figures,
    exact: 19 / 23,
    adjacent: 22 / 23,
    prmse: null,
  });
});

test("the summary has the verdict, the excluded rows, the second rater and the groups", () => {
  const { stdout } = rubricate(
    "agreement",
    scratchFile(TABLE),
    ...FLAGS,
    "--second",
    "other",
    "--group",
    "class",
  );
  expect(stdout).toMatch(/^Agreement is .* on 23 responses, scored 0 to 3\./);
  expect(stdout).toContain("No human score: left out 1 row (25).");
  expect(stdout).toContain("The second rater scored 23 responses.");
  expect(stdout).toContain('Not measured, with fewer than 10 responses: "c".');
  expect(stdout).toContain("Conditional score difference");
});

test("a score off the scale ends with its place and no figures", () => {
  const { status, stdout, stderr } = rubricate("agreement", scratchFile("teacher,engine\n9,1\n"), ...FLAGS);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain('row 2, column "teacher": 9 is not on the scale');
});
