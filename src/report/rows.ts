import type { Evaluation } from "../evaluation/evaluation.ts";

/** The rows of the first method, which a report's details are about. */
export function ofFirstMethod<R extends { readonly method: string }>(
  evaluation: Evaluation,
  rows: readonly R[],
): R[] {
  return rows.filter(({ method }) => method === evaluation.methods[0]);
}

/** Undefined if there is none, or if it only repeats the name. */
export function descriptionOf({ categories }: Evaluation, category: string): string | undefined {
  const description = categories.find(({ name }) => name === category)?.description;
  return description && description.toLowerCase() !== category.toLowerCase() ? description : undefined;
}

/** In order of first appearance. `Map.groupBy` needs Node 21. */
export function groupBy<R, K>(rows: readonly R[], keyOf: (row: R) => K): Map<K, R[]> {
  const groups = new Map<K, R[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

/** Splits columns evenly among as few tables as will fit a page, since paper cannot scroll. */
export function inPages<C>(columns: readonly C[], most: number): C[][] {
  const pages = Math.ceil(columns.length / most);
  const size = Math.ceil(columns.length / pages);
  return Array.from({ length: pages }, (_, page) => columns.slice(page * size, (page + 1) * size));
}
