/** Both members of a pair are numbers below this. */
export const PAIR_BASE = 4096;

/** Counts of pairs of small numbers. Open addressing, because a `Map` is several times slower. */
export class PairTable {
  readonly #shift: number;
  readonly #mask: number;
  /** A key plus one, so that 0 is an empty slot. */
  readonly #keys: Int32Array;
  readonly #counts: Int32Array;
  readonly #answers: Int32Array;
  readonly #lastAnswer: Int32Array;

  /** `capacity` is the most different pairs that the table will be given. */
  constructor(capacity: number) {
    const bits = Math.ceil(Math.log2(capacity * 1.5 + 2));
    this.#shift = 32 - bits;
    this.#mask = 2 ** bits - 1;
    this.#keys = new Int32Array(2 ** bits);
    this.#counts = new Int32Array(2 ** bits);
    this.#answers = new Int32Array(2 ** bits);
    this.#lastAnswer = new Int32Array(2 ** bits);
  }

  /** The table that `pack` wrote. */
  static unpack(packed: readonly number[]): PairTable {
    const table = new PairTable(packed.length);
    let key = 0;
    for (let at = 0; at < packed.length; at += 2) {
      key += packed[at];
      const slot = table.#slot(key);
      table.#keys[slot] = key + 1;
      table.#counts[slot] = packed[at + 1];
    }
    return table;
  }

  /** Counts one occurrence in an answer. Answers are numbered from 0 and come one after another. */
  add(first: number, second: number, answer: number): void {
    const key = first * PAIR_BASE + second;
    const slot = this.#slot(key);
    this.#keys[slot] = key + 1;
    this.#counts[slot]++;
    if (this.#lastAnswer[slot] !== answer + 1) this.#answers[slot]++;
    this.#lastAnswer[slot] = answer + 1;
  }

  count(first: number, second: number): number {
    return this.#counts[this.#slot(first * PAIR_BASE + second)];
  }

  /** The pairs of at least `fewestAnswers` answers, in order: the gap from the last key, then the count. */
  pack(fewestAnswers: number): number[] {
    const kept: number[] = [];
    const answers = this.#answers;
    for (let slot = 0; slot < answers.length; slot++) {
      if (answers[slot] >= fewestAnswers) kept.push(this.#keys[slot] - 1);
    }
    const packed: number[] = [];
    let last = 0;
    for (const key of Int32Array.from(kept).sort()) {
      packed.push(key - last, this.#counts[this.#slot(key)]);
      last = key;
    }
    return packed;
  }

  #slot(key: number): number {
    const keys = this.#keys;
    let slot = Math.imul(key, 0x9e3779b1) >>> this.#shift;
    while (keys[slot] !== 0 && keys[slot] !== key + 1) slot = (slot + 1) & this.#mask;
    return slot;
  }
}
