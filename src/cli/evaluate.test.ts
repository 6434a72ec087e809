import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratchFolder } from "../files/scratch.test-support.ts";
import { rubricate } from "./command.test-support.ts";

const evaluate = (...options) =>
  rubricate(
    "evaluate",
    "examples/melting-ice/graded.csv",
    "--rubric",
    "examples/melting-ice/rubric.yaml",
    "--method",
    "svm",
    ...options,
  );
const readCsv = (path) => parse(readFileSync(path), { columns: true, bom: true });

test("JSON, CSV and the verdicts agree with each other, and hold no student text", () => {
  const folder = join(scratchFolder(), "tables");
  const verdicts = join(scratchFolder(), "verdicts.csv");
  const { kappa, tables } = JSON.parse(evaluate("--json", "--tables", folder, "--verdicts", verdicts).stdout);
  expect(Number(readCsv(join(folder, "summary.csv"))[0].kappa)).toBeCloseTo(kappa, 4);
  const own = readCsv(verdicts).filter(({ category }) => category === "particles");
  const right = own.filter(({ label, value }) => label === value);
  expect(tables.categories.find(({ category }) => category === "particles").exact).toBeCloseTo(
    right.length / own.length,
    12,
  );
  expect(tables.disagreements[0]).toMatchObject({ id: expect.any(String), text: null });
});

test("the report quotes answers unless told not to", () => {
  const [full, shared] = ["full.html", "shared.html"].map((name) => join(scratchFolder(), name));
  const { tables } = JSON.parse(evaluate("--json", "--text", "--out", full).stdout);
  expect(tables.curves.length).toBeGreaterThan(0);
  expect(evaluate("--out", shared, "--no-text", "--no-curve").stdout).toMatch(/Mean kappa of svm: 0\.\d\d/);
  const shown = (path) => readFileSync(path, "utf8").replace(/<[^>]*>/g, "");
  const { text } = tables.disagreements.find((row) => /^[\w ,.]+$/.test(row.text));
  expect(shown(full)).toContain(text);
  expect(shown(shared)).not.toContain(text);
});

test("a report that is not named .html is refused before any work", () => {
  expect(evaluate("--out", "report.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: report.csv: the report is HTML/),
  });
});

test("verdicts for sharing have numbers in place of ids", () => {
  const verdicts = join(scratchFolder(), "numbered.csv");
  evaluate("--verdicts", verdicts, "--no-text", "--folds", "2");
  const ids = new Set(readCsv(verdicts).map(({ id }) => id));
  expect(ids).toEqual(new Set(Array.from({ length: 100 }, (_, at) => String(at + 1))));
});
