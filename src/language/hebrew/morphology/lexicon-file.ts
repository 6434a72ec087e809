import { hashText } from "../../hash.ts";
import { type Entry, type Lexicon, type ListedReading, type Tag, UNKNOWN } from "./lexicon.ts";

/** A line an entry: key, usage in octal, base-form bits, then a column a reading. */
export function formatLexicon(entries: ReadonlyMap<string, Entry>): string {
  const lines = [...entries].map(([key, { usage, baseFormOf, readings }]) => {
    const columns = readings.map(({ tag, lemma, suffixLength, count }) =>
      [tag, lemma, suffixLength, count].join(" "),
    );
    return `${[key, usage.toString(8), baseFormOf, ...columns].join("\t")}\n`;
  });
  return lines.sort().join("");
}

/**
 * Indexes the lines by hash and parses each when it is first asked for. A `Map` of all the entries
 * takes several times as long to build, and a class uses few of them.
 */
export function parseLexicon(text: string): Lexicon {
  // Lines have at least 6 characters, so a slot is always free.
  const mask = 2 ** Math.ceil(Math.log2(text.length / 5 + 2)) - 1;
  const lineStarts = new Int32Array(mask + 1).fill(-1);
  const firstSlot = (code: number): number => (code ^ (code >>> 15)) & mask;
  for (let start = 0; start < text.length; start = text.indexOf("\n", start) + 1 || text.length) {
    let slot = firstSlot(hashText(text, start, text.indexOf("\t", start)));
    while (lineStarts[slot] >= 0) slot = (slot + 1) & mask;
    lineStarts[slot] = start;
  }
  const parsed = new Map<number, Entry>();
  return (key) => {
    for (let slot = firstSlot(hashText(key)); lineStarts[slot] >= 0; slot = (slot + 1) & mask) {
      const start = lineStarts[slot];
      if (text[start + key.length] !== "\t" || !text.startsWith(key, start)) continue;
      let entry = parsed.get(slot);
      if (!entry) {
        entry = parseEntry(text.slice(start, text.indexOf("\n", start)));
        parsed.set(slot, entry);
      }
      return entry;
    }
    return UNKNOWN;
  };
}

function parseEntry(line: string): Entry {
  const columns = line.split("\t");
  const readings = columns.slice(3).map((column): ListedReading => {
    const [tag, lemma, suffixLength, count] = column.split(" ");
    return { tag: tag as Tag, lemma, suffixLength: Number(suffixLength), count: Number(count) };
  });
  return { usage: Number.parseInt(columns[1], 8), baseFormOf: Number(columns[2]), readings };
}
