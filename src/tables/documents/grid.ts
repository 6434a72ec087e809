import { InputError } from "../../files/input-error.ts";
import type { Grid, TableRow } from "../grid.ts";
import { nameKey, trimCell } from "../names.ts";
import type { TableOptions } from "../read-table.ts";
import { listNames } from "../wording.ts";
import { type BundledFile, idOf } from "./bundle.ts";
import { folderItems } from "./folder-items.ts";
import { type JoinedTable, joinTable } from "./join-table.ts";
import { participantOf } from "./moodle.ts";
import { readDocument } from "./read-document.ts";
import { type SortedFiles, sortFiles } from "./sort-files.ts";

/** A column that the files fill, rather than the table of labels. */
type OwnColumn = readonly [header: string, cellOf: (essay: BundledFile) => string | Promise<string>];

async function joinOnlyTable(
  source: string,
  { essays, tables }: SortedFiles,
  options: TableOptions,
): Promise<JoinedTable | undefined> {
  if (tables.length > 1) {
    const names = listNames(
      tables.map(({ path }) => path),
      10,
    );
    throw new InputError(`${source}: it holds several tables (${names}). Keep only the one with the labels.`);
  }
  return tables.length === 0 ? undefined : joinTable(tables[0], essays, options);
}

/** Lays essay files out as a table: `id`, `text`, and then the columns of the table that lies among them. */
export async function gridOfFiles(
  source: string,
  files: readonly BundledFile[],
  options: TableOptions,
): Promise<Grid> {
  const sorted = sortFiles(source, files);
  const { essays } = sorted;
  const items = folderItems(source, options);
  // Scoring leaves tables alone if it can, since one of them may be its own earlier output.
  const needsTable = options.labels !== false || (items.areNeeded && !essays.every(items.of));
  const table = needsTable ? await joinOnlyTable(source, sorted, options) : undefined;
  const { columns = [], roles = {}, rows = new Map<BundledFile, TableRow>(), key } = table ?? {};
  const cellAt = (essay: BundledFile, column = -1): string => rows.get(essay)?.cells[column] ?? "";
  const itemOf = (essay: BundledFile): string =>
    items.settle(essay, options.item ?? trimCell(cellAt(essay, roles.item)));
  if (items.areNeeded || options.item !== undefined) essays.forEach(itemOf);

  const named = options.columns ?? {};
  const own: OwnColumn[] = [
    [named.id ?? "id", ({ path }) => idOf(path)],
    [named.text ?? "text", (essay) => readDocument(essay, { encoding: options.encoding })],
  ];
  if (items.areNeeded) own.push([named.item ?? "item", itemOf]);
  if (roles.student === undefined && essays.some(({ path }) => participantOf(path))) {
    own.push([named.student ?? "student", ({ path }) => participantOf(path)?.name ?? ""]);
  }
  const taken = own.map(([header]) => nameKey(header));
  const replaced = [key === roles.student ? undefined : key, items.areNeeded ? roles.item : undefined];
  const kept = [...columns.keys()].filter((column) => !replaced.includes(column));
  const headers = kept.map((at) =>
    taken.includes(nameKey(columns[at])) ? `original ${columns[at]}` : columns[at],
  );

  async function* read(): AsyncGenerator<TableRow> {
    for (const [at, essay] of essays.entries()) {
      const cells: string[] = [];
      for (const [, cellOf] of own) cells.push(await cellOf(essay));
      // A message about a label gives its row in the table.
      yield {
        number: rows.get(essay)?.number ?? at + 1,
        cells: [...cells, ...kept.map((column) => cellAt(essay, column))],
      };
    }
  }
  const paths = (some: readonly BundledFile[]): string[] => some.map(({ path }) => path);
  return {
    format: "documents",
    source: table?.file.place,
    header: { number: 0, cells: [...own.map(([header]) => header), ...headers] },
    titleRows: 0,
    rows: read(),
    documents: {
      table: table && { path: table.file.path, column: columns[table.key] },
      withoutRow: table ? paths(essays.filter((essay) => !rows.has(essay))) : [],
      notRead: paths([...(table ? [] : sorted.tables), ...sorted.others]),
    },
  };
}
