import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import { collect, scratchFile, scratchFolder } from "../files/scratch.test-support.ts";
import { openTable } from "../tables/read-table.ts";
import { rubricate } from "./command.test-support.ts";

const [graded, rubric, fresh] = ["graded.csv", "rubric.yaml", "new.csv"].map(
  (name) => `examples/melting-ice/${name}`,
);
const folder = mkdtempSync(join(tmpdir(), "rubricate-"));
const model = join(folder, "ice.rubricate");
let training;
beforeAll(() => {
  training = rubricate("train", graded, "--rubric", rubric, "--out", model);
});
afterAll(() => rmSync(folder, { recursive: true }));

test("train says what it understood and then each kappa, on standard error and without answers", () => {
  expect(training).toMatchObject({ status: 0, stdout: "" });
  expect(training.stderr).toMatch(
    /Using 100 responses; none left out.*heat_flows_in +100 +0: \d+, 1: \d+.*heat_flows_in +0\.\d\d +(very )?good/s,
  );
  for (const { text } of parse(readFileSync(graded), { columns: true, bom: true }))
    expect(training.stderr).not.toContain(text);
});

test("score prints the contract's columns in input order, then those that pass through", () => {
  const data = scratchFile(
    "class,id,item,text,total\n7a,007,tray,,3\n7b,1e5,drink,Heat flows from the lemonade into the ice.,=1+1\n",
  );
  const [header, blank, answer] = parse(rubricate("score", model, data).stdout);
  const categories = ["cold_flows", "temperature_difference", "heat_flows_in", "conduction", "particles"];
  const contract = [
    "id",
    "item",
    ...categories.flatMap((name) => [name, `${name}_confidence`]),
    "total",
    "feedback",
    "review",
    "flags",
  ];
  expect(header).toEqual([...contract, "class", "total (input)"]);
  const cells = (row) => Object.fromEntries(header.map((name, at) => [name, row[at]]));
  expect(cells(blank)).toMatchObject({ id: "007", particles: "0", total: "0", flags: "blank", class: "7a" });
  expect(cells(answer)).toMatchObject({
    id: "1e5",
    heat_flows_in: "1",
    conduction: "",
    conduction_confidence: "",
    flags: "",
    "total (input)": "'=1+1",
  });
});

test("a workbook has the answers, and JSON Lines has evidence with offsets", async () => {
  const [workbook, lines] = ["scores.xlsx", "scores.jsonl"].map((name) => join(scratchFolder(), name));
  rubricate("score", model, fresh, "--out", workbook);
  rubricate("score", model, fresh, "--out", lines, "--evidence", "--text");
  const results = readFileSync(lines, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const table = await openTable(workbook);
  const texts = (await collect(table.rows)).map(({ cells }) => cells[table.columns.indexOf("text")]);
  expect(texts).toEqual(results.map(({ text }) => text));
  const {
    text,
    heat_flows_in_evidence: [span],
  } = results.find((result) => result.heat_flows_in === 1);
  expect(text.slice(span.start, span.end)).toBe(span.text);
});

test("without a rubric, one is shown and offered as a file that trains the same model and is never overwritten", () => {
  const [inferred, again, offered] = ["a.rubricate", "b.rubricate", "a.rubric.yaml"].map((name) =>
    join(folder, name),
  );
  expect(rubricate("train", graded, "--out", inferred).stderr).toMatch(
    /inferred from the columns.*language: en.*particles:\s+scale:/s,
  );
  rubricate("train", graded, "--rubric", offered, "--out", again);
  expect(readFileSync(again).equals(readFileSync(inferred))).toBe(true);
  writeFileSync(offered, "edited");
  expect(rubricate("train", graded, "--out", inferred).stderr).toContain("neither used nor changed");
  expect(readFileSync(offered, "utf8")).toBe("edited");
});

test("inspect gives the kappas that training printed", () => {
  const { categories } = JSON.parse(rubricate("inspect", model, "--json").stdout);
  expect(categories).toHaveLength(5);
  for (const { category, kappa } of categories)
    expect(training.stderr).toMatch(new RegExp(`${category} +${kappa.toFixed(2)}`));
});

test("analyze prints multiword tokens", () => {
  const { stdout } = rubricate("analyze", scratchFile("החמצן מגיע לתאים\n"), "--language", "he");
  expect(stdout).toMatch(/^1-2\tהחמצן\t.*^2\tחמצן\tחמצן\tNOUN\t.*^5\tתאים\tתא\tNOUN\t/ms);
});

test("a bad row is one line of error, and leaves no output", () => {
  const out = scratchFolder();
  const data = scratchFile("id,item,text\n1,drink,Heat.\n2,soup,Heat.\n");
  const { status, stderr } = rubricate("score", model, data, "--out", join(out, "scores.csv"));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*row 3, column "item".*"soup".*\n$/);
  expect(readdirSync(out)).toEqual([]);
});

test("an output never replaces an input", () => {
  const data = scratchFile(readFileSync(fresh));
  expect(rubricate("score", model, data, "--out", data).stderr).toContain("would replace the input");
  expect(readFileSync(data).equals(readFileSync(fresh))).toBe(true);
});

test("a model never replaces a file of another kind", () => {
  const other = scratchFile("id,text\n", "answers.csv");
  expect(rubricate("train", graded, "--rubric", rubric, "--out", other).stderr).toContain("is not a model");
  expect(readFileSync(other, "utf8")).toBe("id,text\n");
});

test("a long table gives the same rows on several threads as on one, and a late error still leaves no file", () => {
  const answers = parse(readFileSync(graded), { columns: true, bom: true });
  const lines = Array.from({ length: 9000 }, (_, id) =>
    JSON.stringify({ ...answers[id % answers.length], id }),
  );
  const data = scratchFile(lines.join("\n"), "answers.jsonl");
  const [alone, helped] = ["1", "3"].map(
    (threads) => rubricate("score", model, data, "--threads", threads).stdout,
  );
  expect(parse(alone)).toHaveLength(9001);
  expect(helped === alone).toBe(true);
  const out = scratchFolder();
  const broken = scratchFile(`${lines.join("\n")}\n{"item":"soup","text":"x"}`, "answers.jsonl");
  expect(rubricate("score", model, broken, "--threads", "3", "--out", join(out, "s.csv")).stderr).toMatch(
    /error: .*"soup"/,
  );
  expect(readdirSync(out)).toEqual([]);
});
