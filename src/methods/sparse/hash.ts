// Model files store features by these hashes, so a change here needs a new version of the model format.

/** FNV-1a over the UTF-16 units of `text.slice(start, end)`. */
export function hashText(text: string, start = 0, end: number = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** A feature's key, from its kind and up to two hashes. It is never 0, which marks an empty slot. */
export function featureKey(kind: number, first: number, second = 0): number {
  let key = Math.imul(first ^ Math.imul(kind, 0x9e3779b1), 0x85ebca6b);
  key = Math.imul((key ^ (key >>> 15)) + second, 0xc2b2ae35);
  return key ^ (key >>> 16) || 1;
}
