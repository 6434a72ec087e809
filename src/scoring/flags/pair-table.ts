import { pack, unpack } from "./packed.ts";

/** Both members of a pair are numbers below this. */
export const PAIR_BASE = 4096;

// The cells of a slot lie side by side, so that a look-up touches memory once. A key is stored plus one,
// which makes 0 an empty slot.
const COUNT = 1;
const ANSWERS = 2;
const LAST_ANSWER = 3;
const SLOT = 4;

/** Counts of pairs of small numbers. Open addressing, because a `Map` is several times slower. */
export class PairTable {
  private readonly cells: Int32Array;
  private readonly shift: number;

  /** `capacity` is the most different pairs that the table will be given. */
  constructor(capacity: number) {
    const bits = Math.ceil(Math.log2(capacity + 2));
    this.shift = 32 - bits;
    this.cells = new Int32Array(SLOT * 2 ** bits);
  }

  /** The table that `pack` wrote. */
  static unpack(packed: readonly number[]): PairTable {
    const table = new PairTable(packed.length);
    unpack(packed, (key, count) => {
      const slot = table.slotOf(key);
      table.cells[slot] = key + 1;
      table.cells[slot + COUNT] = count;
    });
    return table;
  }

  /** Counts one occurrence in an answer. Answers are numbered from 0 and come one after another. */
  add(first: number, second: number, answer: number): void {
    const { cells } = this;
    const key = first * PAIR_BASE + second;
    const slot = this.slotOf(key);
    cells[slot] = key + 1;
    cells[slot + COUNT]++;
    if (cells[slot + LAST_ANSWER] !== answer + 1) cells[slot + ANSWERS]++;
    cells[slot + LAST_ANSWER] = answer + 1;
  }

  count(first: number, second: number): number {
    return this.cells[this.slotOf(first * PAIR_BASE + second) + COUNT];
  }

  /** Packs the pairs that at least `fewestAnswers` answers have. */
  pack(fewestAnswers: number): number[] {
    const { cells } = this;
    const keys: number[] = [];
    for (let slot = 0; slot < cells.length; slot += SLOT) {
      if (cells[slot + ANSWERS] >= fewestAnswers) keys.push(cells[slot] - 1);
    }
    return pack(Int32Array.from(keys).sort(), (key) => cells[this.slotOf(key) + COUNT]);
  }

  private slotOf(key: number): number {
    const { cells } = this;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.shift) * SLOT;
    while (cells[slot] !== 0 && cells[slot] !== key + 1) slot = (slot + SLOT) & (cells.length - 1);
    return slot;
  }
}
