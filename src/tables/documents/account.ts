import { count, listNames, quote } from "../wording.ts";

/** What was met in a folder or a zip of essays. Files are named by their paths in it. */
export interface DocumentAccount {
  /** The table that was joined to the files, and its column that names them. */
  readonly table?: { readonly path: string; readonly column: string };
  /** Essays that no row of that table names. They are read, without labels. */
  readonly withoutRow: readonly string[];
  /** Files that are neither an essay nor that table. */
  readonly notRead: readonly string[];
}

/** The account as lines for the terminal. */
export function describeDocuments({ table, withoutRow, notRead }: DocumentAccount): string[] {
  const list = (paths: readonly string[]): string =>
    `${count(paths.length, "file")}: ${listNames(paths, 10)}.`;
  return [
    table
      ? `A response a file, joined to ${quote(table.path)} on its column ${quote(table.column)}.`
      : "A response a file; ids are paths.",
    ...(withoutRow.length > 0 ? [`No row, and so no labels, for ${list(withoutRow)}`] : []),
    ...(notRead.length > 0 ? [`Did not read ${list(notRead)}`] : []),
  ];
}
