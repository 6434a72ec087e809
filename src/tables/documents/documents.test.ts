import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFile, windows1255 } from "../../files/scratch.test-support.ts";
import { shownText } from "../../language/text/shown.ts";
import { parseRubric } from "../../rubric/parse.ts";
import type { Response } from "../../rubric/response.ts";
import { inferRubric } from "../infer-rubric.ts";
import { describeAccount, type ResponseOptions, readResponses } from "../responses.ts";
import { docx, type Files, paragraph, scratchTree, scratchZip, zipped } from "./files.test-support.ts";

const essay = { kind: "essay", categories: ["score"] };
const categories = { score: { scale: { min: 1, max: 6 } } };
const ONE = parseRubric({ language: "en", categories, items: { cars: essay } });
const TWO = parseRubric({ language: "en", categories, items: { cars: essay, phones: essay } });
const HEBREW = "לדעתי צריך לסגור את הרחוב הראשי למכוניות, כי האוויר יהיה נקי יותר.";

describe.each([
  ["a folder", scratchTree],
  ["a zip", scratchZip],
])("%s of essays", (_, make) => {
  const read = async (files: Files, rubric = ONE, options?: ResponseOptions): Promise<Response[]> =>
    (await readResponses(make(files), rubric, options)).responses;

  it("gives a response a file, in natural order, without litter", async () => {
    const responses = await read({
      "10.txt": "One.\r\n\r\nTwo.\r\n",
      "2.DOCX": docx(paragraph("Three.") + paragraph("Four.")),
      "9b/דנה.txt": windows1255(HEBREW),
      "9b/empty.txt": "",
      "9b/wide.txt": Buffer.from("\ufeffFive.", "utf16le"),
      "__MACOSX/._2.DOCX": "x",
      ".DS_Store": "x",
      "~$2.docx": "x",
    });
    expect(responses.map(({ id, text }) => [id, text])).toEqual([
      ["2", "Three.\n\nFour."],
      ["9b/empty", ""],
      ["9b/wide", "Five."],
      ["9b/דנה", HEBREW],
      ["10", "One.\n\nTwo."],
    ]);
  });

  it("does not take text for HTML", async () => {
    const [tagged, plain] = await read({ "a.txt": "A <p> tag &amp; <br> end.\nNext.", "b.txt": "a < b & c" });
    expect(shownText(tagged.text)).toBe("A <p> tag &amp; <br> end.\nNext.");
    expect(plain.text).toBe("a < b & c");
  });

  it("joins labels, and accounts for files without a row", async () => {
    const files = { "a.txt": "A", "b c.txt": "B", "d.txt": "D", "rubric.yaml": "" };
    const path = make({
      ...files,
      "marks.csv": "Class 9\n\nFile name;id;score\nB_C.txt;7;4\na;8;2\nAverage;;3\n",
    });
    const { responses, account } = await readResponses(path, ONE);
    expect(responses.map(({ id, labels }) => [id, labels?.score])).toEqual([
      ["a", 2],
      ["b c", 4],
      ["d", undefined],
    ]);
    expect(describeAccount(account)).toContain('No row, and so no labels, for 1 file: "d.txt".');
    expect(account.documents?.notRead).toEqual(["rubric.yaml"]);
    expect(Object.keys((await inferRubric(path, { language: "en" })).categories)).toEqual(["score"]);
  });

  it("reads Moodle's download with its grading worksheet", async () => {
    const responses = await read({
      "Dana Peleg_123_assignsubmission_file/essay.docx": docx(paragraph("A")),
      "Omer Tal_45_assignsubmission_onlinetext/onlinetext.html": "<p>B</p>",
      "grades.csv": "Identifier,score\nParticipant 45,3\nParticipant 123,5\n",
    });
    expect(responses.map(({ student, text, labels }) => [student, text, labels?.score])).toEqual([
      ["Dana Peleg", "A", 5],
      ["Omer Tal", "<p>B</p>", 3],
    ]);
  });

  it("takes items from subfolders, the table or the option", async () => {
    const files = { "Cars/a.txt": "A", "phones/a.txt": "B" };
    const labelled = await read({ ...files, "m.csv": "id,item,score\na,phones,1\na,cars,2\n" }, TWO);
    expect(labelled.map(({ item, labels }) => [item, labels?.score])).toEqual([
      ["cars", 2],
      ["phones", 1],
    ]);
    expect(await read({ "a.txt": "A" }, TWO, { item: "phones" })).toMatchObject([{ item: "phones" }]);
    expect(
      await read({ "a.txt": "A", "m.csv": "id,item\na,phones\n" }, TWO, { labels: false }),
    ).toMatchObject([{ item: "phones" }]);
    await expect(read({ "a.txt": "A" }, TWO)).rejects.toThrow(/a\.txt: nothing says which item/);
    await expect(read(files, TWO, { item: "cars" })).rejects.toThrow(/in the folder of item "phones"/);
  });

  it("scores beside its own earlier output", async () => {
    expect(await read({ "a.txt": "A", "1.csv": "x", "2.csv": "y" }, ONE, { labels: false })).toHaveLength(1);
  });

  it.each<[Files, RegExp]>([
    [{ "b.doc": "x", "c.odt": "x" }, /b\.doc: .* Save it as \.docx.*"c\.odt"/],
    [{ "b.pdf": "x" }, /b\.pdf: .* Open it in Word/],
    [{ "b.docx": "x" }, /b\.docx: .*damaged/],
    [{ "b.txt": "{\\rtf1 x}" }, /b\.txt: .*not plain text/],
    [{ "b.txt": "x".repeat(1_000_001) }, /b\.txt: longer than the limit/],
    [{ [`${"d/".repeat(11)}b.txt`]: "x" }, /limit of 10 levels/],
    [{ "m.csv": "file,score\na,1\nz,2\n" }, /m\.csv, row 3, column "file": there is no file for "z"/],
    [{ "m.csv": "file,score\na,1\na.txt,2\n" }, /row 3, .*row 2 is also for "a\.txt"/],
    [
      { "x/b.txt": "", "y/b.txt": "", "m.csv": "file,score\nb,1\n" },
      /could mean any of "x\/b\.txt", "y\/b\.txt"/,
    ],
    [{ "m.csv": "file,score\n\na,9\n" }, /m\.csv, row 3, column "score": 9 is not on/],
    [{ "m.csv": "who,score\na,1\n" }, /no column names the essays' files/],
    [{ "m.csv": "", "n.tsv": "" }, /several tables/],
  ])("refuses bad input %#", async (files, message) => {
    await expect(read({ "a.txt": "A", ...files })).rejects.toThrow(message);
  });
});

describe("other ways that essays come", () => {
  const ids = async (path: string): Promise<string[]> =>
    (await readResponses(path, ONE)).responses.map(({ id }) => id);

  it("reads one Word file", async () => {
    expect(await ids(scratchFile(docx(paragraph("A")), "noa.docx"))).toEqual(["noa"]);
  });

  it.each([
    ["\x83\x90\x84", "דנה"],
    ["Ren\x82e", "Renée"],
    [Buffer.from("נועה").toString("latin1"), "נועה"],
  ])("decodes a name that a zip does not mark as Unicode (%#)", async (raw, name) => {
    const stub = "Q".repeat(raw.length);
    const bytes = zipped({ [`${stub}.txt`]: "A" })
      .toString("latin1")
      .replaceAll(stub, raw);
    expect(await ids(scratchFile(Buffer.from(bytes, "latin1"), "a.zip"))).toEqual([name]);
  });

  it("does not follow a link in a circle", async () => {
    const folder = scratchTree({ "in/a.txt": "A" });
    symlinkSync(folder, join(folder, "in/back"), "junction");
    expect(await ids(folder)).toEqual(["in/a"]);
  });

  it("refuses a large file, a cut zip and an empty folder", async () => {
    const folder = scratchTree({ "a.docx": "" });
    truncateSync(join(folder, "a.docx"), 65 * 2 ** 20);
    await expect(ids(folder)).rejects.toThrow(/a\.docx: .*the limit is 64 MB/);
    await expect(ids(scratchFile(zipped({ "a.txt": "A" }).subarray(0, 50), "a.zip"))).rejects.toThrow(
      /damaged/,
    );
    await expect(ids(scratchTree({}))).rejects.toThrow(/no \.docx or \.txt files/);
  });
});
