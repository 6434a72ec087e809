/** Some of the texts, with about `characters` in all. Evenly spread, since a table may be sorted by item. */
export function sample<T extends { readonly text: string }>(
  all: readonly T[],
  characters: number,
): readonly T[] {
  const share = characters / all.reduce((sum, { text }) => sum + text.length, 0);
  if (share >= 1) return all;
  return all.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}
