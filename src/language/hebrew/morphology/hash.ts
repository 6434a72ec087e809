/** Combines two 32-bit numbers into a third. */
export function mix(a: number, b: number): number {
  const product = Math.imul(a ^ Math.imul(b + 0x7f4a7c15, 0x85ebca6b), 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** FNV-1a over `text.slice(from, to)`, without making the slice. */
export function hash(text: string, from = 0, to = text.length): number {
  let state = 0x811c9dc5 | 0;
  for (let at = Math.max(from, 0); at < to && at < text.length; at++) {
    state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  }
  return state;
}
