import { describeSize } from "../../files/file-error.ts";
import { InputError } from "../../files/input-error.ts";
import { count } from "../wording.ts";

/** Sizes past which a folder or a zip is refused. */
export const DOCUMENT_LIMITS = {
  /** Files and folders, read or not. */
  entries: 50_000,
  /** Folders within folders. */
  depth: 10,
  /** Bytes of one file. Pictures make a Word file large. */
  fileBytes: 64 * 2 ** 20,
  /** Bytes of a text file, or of a Word file's body as XML. */
  textBytes: 32 * 2 ** 20,
  /** Bytes of all the files that are read. */
  totalBytes: 2048 * 2 ** 20,
} as const;

/** Refuses the entry that passes the limit on their number or on their depth. */
export function checkEntry(source: string, number: number, depth: number): void {
  if (number > DOCUMENT_LIMITS.entries) {
    const limit = count(DOCUMENT_LIMITS.entries, "file");
    throw new InputError(`${source}: it holds more than the limit of ${limit}. Split it, or use a table.`);
  }
  if (depth > DOCUMENT_LIMITS.depth) {
    const limit = count(DOCUMENT_LIMITS.depth, "level");
    throw new InputError(`${source}: its folders nest past the limit of ${limit}. Give an inner folder.`);
  }
}

/** Refuses content that is larger than `limit` bytes. */
export function checkSize(place: string, size: number, limit: number, cure: string): void {
  if (size <= limit) return;
  throw new InputError(
    `${place}: it holds ${describeSize(size)} unpacked, and the limit is ${describeSize(limit)}. ${cure}`,
  );
}
