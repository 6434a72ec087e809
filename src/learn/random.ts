/** A seeded source of numbers in [0, 1). */
export type Random = () => number;

/** Mulberry32. Several numbers, such as a seed and a fold, name one stream. */
export function createRandom(...seeds: number[]): Random {
  let state = 0x9e3779b9 | 0;
  for (const seed of seeds) state = Math.imul((state ^ (state >>> 15)) + seed, 0x85ebca6b);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Fisher-Yates, in place. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(
  list: List,
  random: Random,
): List {
  for (let last = list.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const kept = list[last];
    list[last] = list[other];
    list[other] = kept;
  }
  return list;
}
