/**
 * FNV-1a over the UTF-16 units from `from` up to `to`, as far as the text has them. The Hebrew model and
 * users' model files store features by it, so a change needs new versions of both.
 */
export function hashText(text: string, from = 0, to: number = text.length): number {
  let state = 0x811c9dc5 | 0;
  for (let at = Math.max(from, 0); at < to && at < text.length; at++) {
    state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  }
  return state;
}
