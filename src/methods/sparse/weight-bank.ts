import type { IntegerList } from "./integer-list.ts";

const LANES = 8;

interface Block {
  /** `LANES` arrays, column by column. */
  readonly values: Float32Array;
  readonly sums: Float64Array;
  /** The response that the sums are of. */
  turn: number;
}

/**
 * Sums many arrays of weights over one response's columns. Fetching weights from memory is most of that
 * work, so eight arrays are interleaved and share each fetch. A block is summed only when it is asked for.
 */
export class WeightBank {
  readonly #places = new Map<Float32Array, { block: Block; lane: number }>();
  readonly #columns: IntegerList;
  #turn = 0;

  /** @param arrays Of one length, with those that are used together next to each other. */
  constructor(arrays: readonly Float32Array[], columns: IntegerList) {
    this.#columns = columns;
    for (let first = 0; first < arrays.length; first += LANES) {
      const block = {
        values: new Float32Array(LANES * arrays[first].length),
        sums: new Float64Array(LANES),
        turn: -1,
      };
      for (const [lane, array] of arrays.slice(first, first + LANES).entries()) {
        for (let column = 0; column < array.length; column++)
          block.values[LANES * column + lane] = array[column];
        this.#places.set(array, { block, lane });
      }
    }
  }

  /** The list of columns now holds another response. */
  next(): void {
    this.#turn++;
  }

  sum(array: Float32Array): number {
    const { block, lane } = this.#places.get(array) as { block: Block; lane: number };
    if (block.turn !== this.#turn) this.#sumBlock(block);
    return block.sums[lane];
  }

  #sumBlock(block: Block): void {
    const { values, sums } = block;
    const { values: columns, length } = this.#columns;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let at = 0; at < length; at++) {
      const start = LANES * columns[at];
      a += values[start];
      b += values[start + 1];
      c += values[start + 2];
      d += values[start + 3];
      e += values[start + 4];
      f += values[start + 5];
      g += values[start + 6];
      h += values[start + 7];
    }
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
    sums[4] = e;
    sums[5] = f;
    sums[6] = g;
    sums[7] = h;
    block.turn = this.#turn;
  }
}
