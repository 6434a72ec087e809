// Model files store features by these hashes, so a change here needs a new version of the model format.

/** A feature's key, from its kind and up to two hashes. It is never 0, which marks an empty slot. */
export function featureKey(kind: number, first: number, second = 0): number {
  let key = Math.imul(first ^ Math.imul(kind, 0x9e3779b1), 0x85ebca6b);
  key = Math.imul((key ^ (key >>> 15)) + second, 0xc2b2ae35);
  return key ^ (key >>> 16) || 1;
}
