import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { collect, scratchFile } from "../files/scratch.test-support.ts";
import { findColumn, openTable, type TableOptions } from "./read-table.ts";

/** The header, then each row with its number in front. */
async function readPath(path: string, options?: TableOptions): Promise<(string | number)[][]> {
  const table = await openTable(path, options);
  return [[...table.columns], ...(await collect(table.rows)).map(({ number, cells }) => [number, ...cells])];
}
const read = (content: string | Uint8Array, options?: TableOptions): Promise<(string | number)[][]> =>
  readPath(scratchFile(content), options);
const shown = async (content: string, options?: TableOptions): Promise<string> =>
  (await read(content, options)).map((row) => row.join("|")).join(" / ");

describe("CSV", () => {
  test.each([
    ["a title, empty rows and a line break", 'Quiz 3\n\na,b\n1,"x\ny"\n,\n2,z', "a|b / 4|1|x\ny / 6|2|z"],
    ["a title padded by Excel", "Quiz, part 2;;\na;b;c\n1;2,5;3,5\n", "a|b|c / 3|1|2,5|3,5"],
    ["a sep= line, which has no number", "sep=;\r\na;b,c,d\r\n1;2,3,4\r\n", "a|b,c,d / 2|1|2,3,4"],
    ["mixed line endings", "a,b\r\n1,2\n3,4\r5,6", "a|b / 2|1|2 / 3|3|4 / 4|5|6"],
    ["spaces after commas", 'a, b\n1, "x, y"\n', "a|b / 2|1|x, y"],
    ["stray quotes", 'a,b\n1,צה"ל\n2,"Oxygen" is low\n', 'a|b / 2|1|צה"ל / 3|2|"Oxygen" is low'],
    ["a quotation that opens paragraphs", 'a,b\n1,"""Hi,"" I said.\nBye"\n', 'a|b / 2|1|"Hi," I said.\nBye'],
    ["short rows and trailing separators", "a,b,c\n1,2\n3,4,5,,\n", "a|b|c / 2|1|2| / 3|3|4|5"],
    ["a header repeated by joining files", "a,b\n1,2\n\ufeffa,b\n3,4\n", "a|b / 2|1|2 / 4|3|4"],
    ["one column", "a\n1\n2\n", "a / 2|1 / 3|2"],
    ["an unnamed index column", ",a,b\n0,1,2\n", "|a|b / 2|0|1|2"],
  ])("%s", async (_, content, expected) => expect(await shown(content)).toBe(expected));

  test("one column whose answers have commas", async () => {
    expect(await shown("text\nno, never\nyes\n", { expect: ["text"] })).toBe("text / 2|no, never / 3|yes");
  });

  test("expected names find a header below a title as wide as the table", async () => {
    expect(await shown("Class,9b\nid,text\n1,x\n", { expect: ["id", "text"] })).toBe("id|text / 3|1|x");
  });

  test("long quoted cells across many chunks", async () => {
    const essay = `"Go," he said.\n${"word, ".repeat(9000)}`;
    const rows = await read(`a,b\n${`1,"${essay.replaceAll('"', '""')}"\n`.repeat(12)}`);
    expect(rows.filter((row) => row[2] === essay)).toHaveLength(12);
  });

  test.each([
    ["an unclosed quote", 'a,b\n1,x\n2,"secret\n3,y\n', "row 3: a cell starts with a quotation mark"],
    [
      "one that a later cell closes",
      'a,b\n1,"secret\n2,x\n3,"y, z"\n',
      "row 2: a cell starts with a quotation mark",
    ],
    ["one in the header", 'a,"b\n1,secret\n', "quotation mark"],
    ["an unquoted comma", "a,b\n1,x\n2,my, secret\n", "row 3: the row has 3 cells, but the header has 2"],
    ["an endless row", `a,b\n1,"${"secret".repeat(800_000)}`, "row 2: longer than the limit of 4 MB"],
    ["a huge cell", `a,b\n1,${"secret".repeat(170_000)}`, 'row 2, column "b": longer than the limit'],
    ["too many columns", "a,".repeat(17_000), "16,384 columns"],
    ["an empty file", "\n\n", "the file is empty"],
    ["a web page called a spreadsheet", "<html><table>", "web page"],
    ["an old .xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "old Office file (.xls)"],
    ["broken JSON", '{"a":1}\n{"a":"secret\n', "row 2: this is not a JSON object"],
    ["a JSON array", '[{"a":"secret"}]', "one whole object on each line"],
    ["a JSON id that would lose digits", '{"id":12345678901234567891}', "Put it in quotes"],
  ])("refuses %s without quoting an answer", async (_, content, message) => {
    const error = await read(content).catch((caught) => caught);
    expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(message) });
    expect(error.message).not.toContain("secret");
  });
});

test("JSON Lines has the keys of all its lines", async () => {
  expect(await shown('{"a":"007","b":null}\n\n{"__proto__":true,"constructor":[1],"a":2.5}\n')).toBe(
    "a|b|__proto__|constructor / 1|007||| / 3|2.5||true|[1]",
  );
});

describe("xlsx, as XlsxWriter saves it", () => {
  const path = fileURLToPath(new URL("fixtures/class.xlsx", import.meta.url));
  const SHEET = "xl/worksheets/sheet1.xml";

  test("rich text, formulas, numeric ids, booleans and dates", async () => {
    expect(await readPath(path, { expect: ["answer"] })).toEqual([
      ["ID", "Answer", "Oxygen", "Score", "Handed in"],
      [4, "007", " פחות חמצן בתאים", "TRUE", "2.5", "2024-03-01"],
      [6, "123456789012", "=line one\nline two", "0", "", "2024-03-02 09:30:00"],
    ]);
  });

  test("a sheet by name or number", async () => {
    for (const sheet of ["כיתה ט", 2, "2"]) expect((await readPath(path, { sheet }))[0][0]).toBe("ID");
    expect((await openTable(path)).account()).toMatchObject({ sheet: "Notes", otherSheets: ["כיתה ט"] });
    await expect(openTable(path, { sheet: "x" })).rejects.toThrow(
      'The sheets are "Notes", "כיתה ט", "Empty".',
    );
    await expect(openTable(path, { sheet: "empty" })).rejects.toThrow('sheet "Empty" is empty');
  });

  test("a damaged workbook, and a zip that is none", async () => {
    await expect(read(readFileSync(path).subarray(0, 3000))).rejects.toThrow("damaged");
    await expect(read(zipSync({ mimetype: strToU8("a") }))).rejects.toThrow("not an xlsx workbook");
  });

  test("a cell in the far corner", async () => {
    const parts = unzipSync(readFileSync(path));
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    parts[SHEET] = strToU8(strFromU8(parts[SHEET]).replace("</sheetData>", corner));
    await expect(read(zipSync(parts))).rejects.toThrow("Delete stray cells");
  });

  test("a workbook that unpacks to too much", async () => {
    // The directory of a zip declares the unpacked size, which must be possible for the packed one.
    const noise = createHash("shake128", { outputLength: 2 ** 19 }).digest();
    const zip = Buffer.from(zipSync({ [SHEET]: noise }, { level: 1 }));
    zip.writeUInt32LE(300 * 2 ** 20, zip.lastIndexOf("PK\x01\x02") + 24);
    await expect(read(zip)).rejects.toThrow("unpacks to 300 MB, and the limit is 256 MB");
  });
});

test("findColumn prefers the exact name, and lists the columns when it fails", () => {
  const table = { source: "a.csv", columns: ["Human Score", "x", "X", "y", "y"] };
  expect([findColumn(table, "human_score"), findColumn(table, "X")]).toEqual([0, 2]);
  expect(() => findColumn(table, "z")).toThrow(
    'a.csv: there is no column "z". The columns are "Human Score", "x"',
  );
  expect(() => findColumn(table, "y")).toThrow('columns 4 ("y") and 5 ("y") mean the same');
});
