import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A new folder, removed when the running test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "rubricate-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The path of a new file with this content, removed when the running test ends. */
export function scratchFile(content: string | Uint8Array, name = "graded.csv"): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export async function collect<T>(values: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const value of values) all.push(value);
  return all;
}

/** Windows-1255 by its definition: ASCII, and the Hebrew letters from 0xE0 on. */
export function windows1255(text: string): Buffer {
  return Buffer.from(
    [...text].map((char) => char.charCodeAt(0)).map((code) => (code < 128 ? code : code - 0x5d0 + 0xe0)),
  );
}
