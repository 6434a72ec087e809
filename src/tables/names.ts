/**
 * What is left of a name without case, spaces, separators, bidi marks and niqqud. A separator between digits
 * counts, since question 1.1 is not question 11.
 *
 * @example
 * nameKey(" Student_ID ") === nameKey("student id");
 */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}|(?=\p{Mn})[\u0591-\u05c7]|\u0307/gu, "")
    .replace(/[\s_:.\-–־/"'״׳]+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

/** Finds what a name stands for, or undefined if it stands for nothing or for several things. */
export type NameFinder<T> = (name: string) => T | undefined;

/**
 * Looks names up as people type them: exactly if possible, and otherwise by `nameKey`.
 *
 * @example
 * nameFinder([["oxygen_in_cells", 1]])("Oxygen in cells"); // 1
 */
export function nameFinder<T>(entries: Iterable<readonly [string, T]>): NameFinder<T> {
  const exact = new Map<string, T | undefined>();
  const loose = new Map<string, T | undefined>();
  const add = (map: Map<string, T | undefined>, key: string, value: T): void => {
    if (key !== "") map.set(key, map.has(key) && map.get(key) !== value ? undefined : value);
  };
  for (const [name, value] of entries) {
    add(exact, name, value);
    add(loose, nameKey(name), value);
  }
  return (name) => exact.get(name) ?? loose.get(nameKey(name));
}

/** A cell without the spaces and the invisible direction marks around it. */
export function trimCell(cell: string): string {
  const edge = /[\s\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/;
  let start = 0;
  let end = cell.length;
  while (start < end && edge.test(cell[start])) start++;
  while (end > start && edge.test(cell[end - 1])) end--;
  return cell.slice(start, end);
}

/** Whether a cell shows anything. */
export function isFilled(cell: string): boolean {
  return cell !== "" && trimCell(cell) !== "";
}
