import { parse } from "csv-parse/sync";
import { decodeHTML } from "entities/decode";
import { expect, test } from "vitest";
import { FIGURES, HOSTILE, sketchEvaluation } from "./evaluation.test-support.ts";
import { renderReport } from "./report.ts";
import { tableRows } from "./table-rows.ts";

const full = sketchEvaluation();
const noTables = Object.fromEntries(Object.keys(full.tables).map((name) => [name, []]));

const sectionOf = (page, id) => page.match(new RegExp(`<section id="${id}">.*?</section>`, "s"))?.[0] ?? "";
const textOf = (markup) => decodeHTML(markup.replace(/<[^>]*>/g, " ")).replace(/\s+/g, " ");
const read = (id, tables) => textOf(sectionOf(renderReport(sketchEvaluation({ tables })), id));
const downloadsOf = (page) =>
  Object.fromEntries(
    [...page.matchAll(/download="([^"]+)" href="data:[^,]*base64,([^"]*)"/g)].map(([, file, data]) => [
      file,
      Buffer.from(data, "base64").toString(),
    ]),
  );

test("the sections come in the order of a reader's questions", () => {
  expect([...renderReport(full).matchAll(/<section id="(\w+)"/g)].map(([, id]) => id).join(" ")).toBe(
    "verdict design methods items holistic tree curves figures confusion raters fairness quality calibration review disagreements excluded",
  );
});

test("the verdict counts the first method's ready categories, and opens with what to do about the others", () => {
  const [oxygen, energy] = full.tables.readiness;
  const text = read("verdict", {
    readiness: [
      oxygen,
      { ...energy, kappa: 0.4, outlook: "more-labels", advice: "Label about 200 more answers." },
      { ...energy, method: "svm" },
    ],
  });
  expect(text).toContain("1 of 2 categories is ready for students");
  expect(text).toMatch(
    /Not ready.* 0\.40 energy .*Label about 200 more answers\..*Ready for students.* 0\.72 oxygen/,
  );
});

test("a kappa cell has its band, or else its reason, and is empty outside the item", () => {
  const undefinedKappa = {
    qwk: null,
    low: null,
    high: null,
    sd: null,
    band: null,
    reason: "Every label is 0.",
  };
  const items = [
    { ...FIGURES, item: "anemia", category: "energy" },
    { ...FIGURES, ...undefinedKappa, item: "smoking", category: "oxygen" },
  ];
  const section = sectionOf(renderReport(sketchEvaluation({ tables: { items } })), "items");
  const cells = [...section.matchAll(/<td(?: class="([^"]*)")?[^>]*>(.*?)<\/td>/gs)];
  expect(cells.slice(0, 4).map(([, band, content]) => [band, textOf(content).trim()])).toEqual([
    [undefined, ""],
    ["band-good", "0.72 .55, .84 SD .02 n 120"],
    ["band-none", "n/a 1 87% agree n 120"],
    [undefined, ""],
  ]);
  expect(textOf(section)).toContain("Every label is 0.");
});

test.each([
  [0.1, "+0.10", false],
  [0.104, "+0.104", true],
  [-0.25, "−0.25", true],
  [-0.001, "0.00", false],
])("a DSM of %d shows as %s, marked: %s", (dsm, shown, isMarked) => {
  const text = read("fairness", { groups: [{ ...full.tables.groups[0], dsm }] });
  expect(text).toContain(`oxygen ${isMarked ? "◆ " : ""}${shown} `);
});

test.each([
  [-0.09, -0.01, "svm does worse than fast"],
  [0.01, 0.09, "svm does better than fast"],
  [-0.09, 0.01, "svm and fast do not clearly differ"],
])("a paired interval of %d to %d reads: %s", (low, high, finding) => {
  expect(read("methods", { comparisons: [{ ...full.tables.comparisons[0], low, high }] })).toContain(finding);
});

test("a section without data is left out, or says how to get it", () => {
  const page = renderReport({ ...full, methods: ["fast"], tables: noTables });
  expect([...page.matchAll(/<section id="(\w+)"/g)].map(([, id]) => id)).toEqual(["design", "excluded"]);
  for (const cure of ["--group COLUMN", "<category>_rater2", "--curve"]) expect(textOf(page)).toContain(cure);
});

test("undefined figures never show as NaN or null", () => {
  const counts =
    /^(n|node|parent|lowest|highest|threshold|size|labels|count|human|system|label|value|from|to|share|confidence|accuracy)$/;
  const tables = JSON.parse(JSON.stringify(full.tables), (key, value) =>
    typeof value === "number" && !counts.test(key) ? null : value,
  );
  const page = renderReport({ ...full, kappa: null, title: null, tables }).replace(/href="data:[^"]*"/g, "");
  expect(page).not.toMatch(/NaN|Infinity|\bnull\b|\bfalse\b|\[object/);
});

test("a report says whether it holds student text", () => {
  const without = renderReport(sketchEvaluation({ answer: { text: null, id: null } }));
  expect(textOf(without)).toContain("made without student text");
  expect(without).not.toContain("<blockquote");
  expect(textOf(renderReport(full))).toContain("quotes students' answers");
});

test("hostile names and answers add no element and no attribute", () => {
  const skeleton = (text) => {
    const names = [text, `${text}2`];
    const sketch = { categories: names, items: names, groups: names, words: text, answer: { text } };
    const tags = renderReport(sketchEvaluation(sketch)).match(/<[^>]*>/g);
    return tags.map((tag) => tag.replace(/"[^"]*"/g, '""'));
  };
  expect(skeleton(HOSTILE)).toEqual(skeleton("harmless"));
});

test("every table downloads as CSV that is safe in a spreadsheet, and the whole as JSON", () => {
  const evaluation = sketchEvaluation({ categories: ["חמצן"], answer: { text: HOSTILE } });
  const { "evaluation.json": json, ...sheets } = downloadsOf(renderReport(evaluation));
  expect(JSON.parse(json)).toEqual(evaluation);
  expect(Object.keys(sheets).sort()).toEqual(
    Object.keys(full.tables)
      .map((name) => `${name}.csv`)
      .sort(),
  );
  expect(sheets["disagreements.csv"][0]).toBe("\ufeff");
  expect(parse(sheets["disagreements.csv"], { bom: true, columns: true })).toMatchObject([
    { category: "חמצן", confidence: "0.96", text: `'${HOSTILE}` },
  ]);
});

test("a table's rows follow its columns, which are the same when it is empty", () => {
  expect(tableRows(full, "excluded")).toEqual({
    columns: ["reason", "category", "count", "ids"],
    rows: [["Some words.", "oxygen", 3, ["Some words."]]],
  });
  for (const name of Object.keys(full.tables)) {
    expect(tableRows({ ...full, tables: noTables }, name).columns).toEqual(tableRows(full, name).columns);
  }
});

test("the verdict says when its models are not those of the train command", () => {
  const verdictOf = (protocol) => textOf(sectionOf(renderReport({ ...full, protocol }), "verdict"));
  expect(verdictOf("item")).toContain("a model of its own");
  expect(verdictOf("between-items")).toContain("readiness for a new question");
  expect(verdictOf("instrument")).not.toContain("Here each question");
});

test("the kappa table has no footnote for a category that it leaves out", () => {
  const unjudged = { ...full.tables.categories[0], category: "unshared", qwk: null, reason: "Never judged." };
  expect(read("items", { categories: [...full.tables.categories, unjudged] })).not.toContain("Never judged.");
});
