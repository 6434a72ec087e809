import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDocx } from "./docx.ts";
import { docx, paragraph, run, zipped } from "./files.test-support.ts";

describe("readDocx", () => {
  it.each([
    ["paragraphs", `${paragraph("One.")}<w:p/>${paragraph("שתיים.")}`, "One.\n\nשתיים."],
    [
      "runs and spaces",
      `<w:p>${run("Cle")}${run("an")}${run(" ")}${run("air &#x1F600;")}</w:p>`,
      "Clean air 😀",
    ],
    [
      "breaks and tabs",
      '<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>a</w:t><w:br/><w:t>b</w:t><w:tab/><w:t>c</w:t></w:r></w:p>',
      "a\nb\tc",
    ],
    [
      "tracked changes",
      `<w:p><w:del><w:r><w:delText>Bad</w:delText><w:br/></w:r></w:del><w:ins>${run("Good")}</w:ins><w:moveFrom>${run(" old")}</w:moveFrom><w:moveTo>${run(" new")}</w:moveTo></w:p>`,
      "Good new",
    ],
    [
      "a deleted paragraph mark",
      `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run("One ")}</w:p>${paragraph("piece.")}`,
      "One piece.",
    ],
    [
      "hidden text",
      `<w:p>${run("Secret", "<w:vanish/><w:b/>")}${run("Shown", '<w:vanish w:val="0"/>')}${run(" too", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>")}</w:p>`,
      "Shown too",
    ],
    ["a field", `<w:p><w:r><w:instrText>HYPERLINK x</w:instrText></w:r>${run("link")}</w:p>`, "link"],
    [
      "a table",
      `<w:tbl><w:tr><w:tc>${paragraph("a")}</w:tc><w:tc>${paragraph("b")}</w:tc></w:tr></w:tbl>`,
      "a\n\nb",
    ],
    [
      "a text box, once",
      `<w:p><w:r><mc:Choice>${paragraph("Box")}</mc:Choice><mc:Fallback>${paragraph("Box")}</mc:Fallback></w:r>${run("Text")}</w:p>`,
      "Box\n\nText",
    ],
    ["an empty document", "<w:p/>", ""],
  ])("reads %s", async (_, body, text) => {
    expect(await readDocx(docx(body), "a.docx")).toBe(text);
  });

  it("leaves out headers, comments and footnotes", async () => {
    const parts = Object.fromEntries(
      ["header1", "comments", "footnotes"].map((name) => [`word/${name}.xml`, paragraph(name)]),
    );
    expect(await readDocx(docx(paragraph("Body"), parts), "a.docx")).toBe("Body");
  });

  it.each([
    ["nothing", Buffer.alloc(0), /damaged/],
    ["another zip", zipped({ "a.xml": "<a/>" }), /not a Word file/],
    ["broken XML", docx("<w:p><w:r></w:p>"), /damaged/],
    ["a photograph of an essay", docx("<w:p><w:r><w:drawing/></w:r></w:p>"), /pictures and no text/],
    ["an embedded file", docx("<w:altChunk/>"), /embedded/],
  ])("refuses %s", async (_, bytes, message) => {
    await expect(readDocx(bytes, "a.docx")).rejects.toThrow(message);
  });

  it("gives the true text or an error that names the file, whichever byte is damaged", async () => {
    const whole = docx(paragraph("Clean air matters."));
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
        const bytes = Buffer.from(whole).fill(byte, at, at + 1);
        expect(await readDocx(bytes, "a.docx").catch(String)).toMatch(
          /^Clean air matters\.$|^InputError: a\.docx: /,
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
