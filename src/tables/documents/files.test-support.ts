import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { scratchFile, scratchFolder } from "../../files/scratch.test-support.ts";

export type Files = Readonly<Record<string, string | Uint8Array>>;

export function zipped(files: Files): Buffer {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}

export function scratchZip(files: Files): string {
  return scratchFile(zipped(files), "essays.zip");
}

export function scratchTree(files: Files): string {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const run = (text: string, properties = ""): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (text: string): string => `<w:p>${run(text)}</w:p>`;

/** A Word file with this XML in its body. */
export function docx(body: string, parts: Files = {}): Buffer {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const xml = `<?xml version="1.0"?>\n<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`;
  return zipped({ "[Content_Types].xml": "<Types/>", "word/document.xml": xml, ...parts });
}
