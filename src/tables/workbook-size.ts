import { unzipSync } from "fflate";
import { describeSize } from "../files/file-error.ts";
import { InputError } from "../files/input-error.ts";
import { TABLE_LIMITS } from "./limits.ts";

/** A cell with content, or a row. Cells that are only formatted close themselves, and cost nothing. */
const ADDRESS = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*(?<!\/)>/g;

/**
 * Refuses a workbook that would not fit in memory. A small file can unpack to gigabytes, and one stray cell
 * in a far corner makes the reader fill in all the cells before it.
 */
export function checkWorkbookSize(bytes: Uint8Array, source: string): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (/\.(?:xml|rels)$/.test(name)) unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > TABLE_LIMITS.workbookBytes) {
    throw new InputError(
      `${source}: the workbook unpacks to ${describeSize(unpacked)}, and the limit is ` +
        `${describeSize(TABLE_LIMITS.workbookBytes)}. Save the sheet as CSV, which has no such limit.`,
    );
  }
  let cells = 0;
  for (const xml of Object.values(
    unzipSync(bytes, { filter: ({ name }) => /sheets\/[^/]+\.xml$/.test(name) }),
  )) {
    let [rows, columns] = [0, 1];
    const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length).toString("latin1");
    for (const [, letters, digits] of text.matchAll(ADDRESS)) {
      rows = Math.max(rows, Number(digits));
      columns = Math.max(columns, columnNumber(letters));
    }
    cells += rows * columns;
    if (cells > TABLE_LIMITS.workbookCells || rows > 2 ** 20) {
      throw new InputError(
        `${source}: a sheet reaches row ${rows} and column ${columns}, past the limit of ` +
          `${TABLE_LIMITS.workbookCells.toLocaleString("en")} cells. Delete stray cells far from the table.`,
      );
    }
  }
}

function columnNumber(letters: string): number {
  let number = 0;
  for (let i = 0; i < letters.length; i++) number = number * 26 + letters.charCodeAt(i) - 64;
  return number;
}
