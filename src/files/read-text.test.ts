import { chmodSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode } from "./decode.ts";
import { readLines, readText, splitLines } from "./read-text.ts";
import { collect, scratchFile, scratchFolder, windows1255 } from "./scratch.test-support.ts";

const read = (bytes: string | Uint8Array): Promise<string> => readText(scratchFile(bytes), 2 ** 24);
const HEBREW = "id,text\n1,פחות חמצן מגיע לתאים\n";
const ENGLISH = "1,The blood carries less oxygen to the cells.\n";

describe("encodings", () => {
  test.each([
    ["UTF-8", Buffer.from(HEBREW)],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${HEBREW}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${HEBREW}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${HEBREW}`, "utf16le").swap16()],
    ["UTF-16LE without a BOM", Buffer.from(HEBREW, "utf16le")],
    ["Windows-1255", windows1255(HEBREW)],
  ])("%s", async (_, bytes) => expect(await read(bytes)).toBe(HEBREW));

  test("English in UTF-16 without a BOM", async () => {
    expect(await read(Buffer.from(ENGLISH, "utf16le"))).toBe(ENGLISH);
  });

  test.each(["כן", "לא", "שלום", "id,text\n1,חמצן\n", "2,oxygen,כן\n"])(
    "short Windows-1255: %j",
    async (text) => {
      expect(await read(windows1255(text))).toBe(text);
    },
  );

  test("Hebrew that first comes after many pages of English", async () => {
    const text = `${ENGLISH.repeat(20_000)}2,אין חמצן\n${ENGLISH.repeat(5000)}`;
    expect((await read(windows1255(text))) === text).toBe(true);
    expect((await read(text)) === text).toBe(true);
  });

  test.each(["Größe", "café", "José", "René", "el niño está", "5°C"])("Windows-1252: %s", async (word) => {
    const text = `${ENGLISH}2,${word}\n`;
    expect(await read(Buffer.from(text, "latin1"))).toBe(text);
  });

  test("Windows-1252 has curly quotes and the euro", async () => {
    expect(await read(Buffer.from("it\x92s \x93only\x94 \x805", "latin1"))).toBe("it’s “only” €5");
  });

  test("control characters do not change the encoding", async () => {
    for (const text of [`${ENGLISH}a\0b\n`, `\x1b[1m${ENGLISH.repeat(9)}\x01 \x02 it’s`]) {
      expect(await read(text)).toBe(text);
    }
  });

  test("UTF-16 whose quotation marks look like spaces and commas as bytes", async () => {
    const text = "“לא”, אמר\u200f, מה טוב 😀\n".repeat(500);
    expect((await read(Buffer.from(`\ufeff${text}`, "utf16le"))) === text).toBe(true);
  });

  test("files of two encodings joined into one are refused", async () => {
    const joined = Buffer.concat([Buffer.from(HEBREW.repeat(500)), windows1255(HEBREW)]);
    await expect(read(joined)).rejects.toThrow("starts as UTF-8");
  });

  test("a code page that first shows after a megabyte has to be named", async () => {
    const path = scratchFile(windows1255(`${ENGLISH.repeat(30_000)}2,אין חמצן\n`));
    await expect(readText(path, 2 ** 24)).rejects.toThrow("--encoding");
    expect((await readText(path, 2 ** 24, { encoding: "windows-1255" })).endsWith("חמצן\n")).toBe(true);
  });

  test("an encoding can be named", async () => {
    const path = scratchFile(Buffer.from([0xe4, 0xe0]));
    expect(await readText(path, 9, { encoding: "windows-1251" })).toBe("да");
    await expect(readText(path, 9, { encoding: "klingon" })).rejects.toThrow("not a known encoding");
  });

  test("UTF-8 comes out the same wherever the bytes are cut", async () => {
    const words = fc.array(fc.constantFrom("חמצן", "é", "😀", "ATP", " ", "\n", ",", "氧"));
    const property = fc.asyncProperty(words, fc.nat(), async (parts, at) => {
      const bytes = Buffer.from(parts.join(""));
      const cut = at % (bytes.length + 1);
      const pieces = await collect(decode(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]), "x"));
      expect(pieces.join("")).toBe(parts.join(""));
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("files that cannot be read", () => {
  test("missing, a folder, too large, not text", async () => {
    const folder = scratchFolder();
    await expect(readText(join(folder, "a.csv"), 9)).rejects.toThrow("a.csv: there is no such file.");
    await expect(readText(folder, 9)).rejects.toThrow("this is a folder");
    await expect(readText(scratchFile("x".repeat(2049)), 2048)).rejects.toThrow("the limit of 2 KB");
    await expect(read(gzipSync(ENGLISH))).rejects.toThrow("not a text file");
  });

  test.skipIf(!process.getuid?.())("no permission", async () => {
    const path = scratchFile("x");
    chmodSync(path, 0);
    await expect(readText(path, 9)).rejects.toThrow("no permission");
  });
});

describe("lines", () => {
  test("any ending, empty lines kept, no line after the last ending", async () => {
    expect(await collect(readLines(scratchFile("\ufeffא\r\n\nb\rc\n")))).toEqual(["א", "", "b", "c"]);
    expect(await collect(readLines(scratchFile("")))).toEqual([]);
  });

  test("the same wherever the text is cut", async () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom("a", "\r", "\n"), maxLength: 4 }));
    const property = fc.asyncProperty(pieces, async (text) => {
      const expected = text.join("").split(/\r\n|\r|\n/);
      if (expected.at(-1) === "") expected.pop();
      expect(await collect(splitLines(Readable.from(text), "x"))).toEqual(expected);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("an endless line is refused", async () => {
    await expect(collect(readLines(scratchFile(`a\n${"b".repeat(4_100_000)}`)))).rejects.toThrow(
      "line 2: longer than",
    );
  });
});
