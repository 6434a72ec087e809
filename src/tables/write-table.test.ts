import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { collect, scratchFile, scratchFolder } from "../files/scratch.test-support.ts";
import { openTable } from "./read-table.ts";
import { formatOf, type Row, writeTable } from "./write-table.ts";

async function written(name: string, columns: string[], rows: Row[]): Promise<Buffer> {
  const path = join(scratchFolder(), name);
  await writeTable(path, columns, rows);
  return readFileSync(path);
}

test("a CSV file has a BOM, and no text in it is a formula", async () => {
  const rows = [
    ["=1+1", -2],
    ["+a", null],
    ["-b", "-3"],
    ["@c", ["x", "y"]],
    ['ש"ח, כן', { a: 1 }],
  ];
  expect(String(await written("a.csv", ["text", "n"], rows))).toBe(
    `\ufefftext,n\n'=1+1,-2\n'+a,\n'-b,-3\n'@c,"x; y"\n"ש""ח, כן","{""a"":1}"\n`,
  );
});

test("in a workbook, text is text and numbers are numbers", async () => {
  const parts = unzipSync(await written("a.xlsx", ["id", "text", "n"], [["007", "=1<2", -2]]));
  const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
  expect(sheet).toMatch(/<c r="A2"[^>]* t="inlineStr"><is><t[^>]*>007</);
  expect(sheet).toMatch(/<c r="B2"[^>]* t="inlineStr"><is><t[^>]*>=1&lt;2</);
  expect(sheet).toContain('<c r="C2"><v>-2</v></c>');
});

test("JSON Lines keeps structure and the columns' order", async () => {
  const bytes = await written("a.jsonl", ["b", "1", "__proto__"], [["=x", ["y"], null]]);
  expect(String(bytes)).toBe('{"b":"=x","1":["y"],"__proto__":null}\n');
  await expect(written("a.jsonl", ["a", "a"], [])).rejects.toThrow('two columns called "a"');
});

test.each(["csv", "tsv", "xlsx", "jsonl"])(
  "%s reads back as it was written",
  async (extension) => {
    const path = join(scratchFolder(), `a.${extension}`);
    const unit = fc.constantFrom(..."=+-@'\",;|\t\r\n <&07.eאé😀\x0b\u200f", "_x0041_", "NA");
    const cell = fc.oneof(fc.string({ unit }), fc.double({ noNaN: true, min: -1e9, max: 1e9 }));
    const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1 }), async (cells) => {
      const rows = cells.map((row, i) => [`00${i}`, ...row]);
      await writeTable(path, ["id", "=a", "ב"], rows);
      const table = await openTable(path);
      expect(table.columns).toEqual(["id", "=a", "ב"]);
      expect((await collect(table.rows)).map((row) => row.cells)).toEqual(rows.map((row) => row.map(String)));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  },
  60_000,
);

test("a stream gets no BOM, stays open, and sets the pace", async () => {
  let [made, received, lead, text] = [0, 0, 0, ""];
  function* rows(): Generator<Row> {
    while (made++ < 5000) {
      lead = Math.max(lead, made - received);
      yield ["x".repeat(100)];
    }
  }
  const slow = new Writable({
    write(chunk, _, done) {
      text += chunk;
      setImmediate(() => {
        received += String(chunk).split("\n").length - 1;
        done();
      });
    },
  });
  await writeTable(slow, ["a"], rows());
  expect([text.slice(0, 3), received, slow.writableEnded]).toEqual(["a\nx", 5001, false]);
  expect(lead).toBeLessThan(1000);
});

test("a stream's failure is thrown", async () => {
  const broken = new Writable({ write: (_chunk, _encoding, done) => done(new Error("closed pipe")) });
  await expect(writeTable(broken, ["a"], [[1]])).rejects.toThrow("closed pipe");
});

test("a cell too long for Excel is refused, and the old file stays", async () => {
  const path = scratchFile("old", "a.xlsx");
  await expect(writeTable(path, ["text"], [["x".repeat(40_000)]])).rejects.toThrow('row 2, column "text"');
  expect([readFileSync(path, "utf8"), readdirSync(dirname(path))]).toEqual(["old", ["a.xlsx"]]);
});

test("the format comes from the extension", () => {
  expect(["A.XLSX", "a.b.tsv", "/dev/stdout"].map(formatOf)).toEqual(["xlsx", "tsv", "csv"]);
  expect(() => formatOf("a.xls")).toThrow("End it in .csv, .tsv, .xlsx or .jsonl.");
});
