/*
 * Sparse counts are stored as one list of numbers, which is short in JSON: for each key in rising order,
 * its distance from the key before it, then its count.
 */

/** Packs the counts of keys, which must be in rising order. */
export function pack(keys: Iterable<number>, countOf: (key: number) => number): number[] {
  const packed: number[] = [];
  let last = 0;
  for (const key of keys) {
    packed.push(key - last, countOf(key));
    last = key;
  }
  return packed;
}

/** Packs the cells of an array that hold at least `least`. */
export function packDense(counts: Int32Array, least: number): number[] {
  const keys: number[] = [];
  for (let key = 0; key < counts.length; key++) if (counts[key] >= least) keys.push(key);
  return pack(keys, (key) => counts[key]);
}

/** Visits each key with its count. */
export function unpack(packed: readonly number[], visit: (key: number, count: number) => void): void {
  let key = 0;
  for (let at = 0; at < packed.length; at += 2) {
    key = (key + packed[at]) & 0x3fffffff;
    visit(key, packed[at + 1]);
  }
}

/** The array that `packDense` packed. */
export function unpackDense(packed: readonly number[], length: number): Int32Array {
  const counts = new Int32Array(length);
  unpack(packed, (key, count) => {
    counts[key] = count;
  });
  return counts;
}
