import { InputError } from "../files/input-error.ts";
import type { Rubric } from "../rubric/schema.ts";
import { columnsPresent, repeatedColumn, type Table } from "./read-table.ts";
import { type ColumnNames, findRoles, type Role } from "./roles.ts";
import type { LabelName, RubricNames } from "./rubric-names.ts";
import { listNames, quote } from "./wording.ts";

export interface LabelColumn extends LabelName {
  readonly index: number;
}

/** The columns of one response in a row. */
export interface Slot {
  readonly text: number;
  /** Absent when each row names its own item. */
  readonly item?: string;
  readonly labels: readonly LabelColumn[];
}

/** What each column of a table is for. A long table has one slot a row; a wide one has a slot an item. */
export interface Layout {
  readonly kind: "long" | "wide";
  readonly roles: Readonly<Partial<Record<Role, number>>>;
  readonly slots: readonly Slot[];
  /** The columns that pass through, under names made unique. */
  readonly others: readonly { readonly index: number; readonly name: string }[];
}

export interface LayoutOptions {
  /** Whether to read labels. Default: true. When false, label columns are neither checked nor passed through. */
  readonly labels?: boolean;
  /** Header names for the roles whose columns are not found by their usual names. */
  readonly columns?: ColumnNames;
  /** Every row answers this item. */
  readonly item?: string;
}

type Header = Pick<Table, "source" | "columns">;

/** Works out from the headers where a table keeps its responses. */
export function findLayout(
  table: Header,
  rubric: Rubric,
  names: RubricNames,
  options: LayoutOptions,
): Layout {
  const items = Object.keys(rubric.items);
  const only = options.item === undefined ? undefined : names.item(options.item);
  if (options.item !== undefined && only === undefined) {
    throw new InputError(`The rubric has no item ${quote(options.item)}. Its items are ${listNames(items)}.`);
  }
  const roles = findRoles(table, options.columns, (header) => names.label(header) !== undefined);
  const used = new Set(Object.values(roles));
  const itemColumns = table.columns.flatMap((header, text) => {
    const item = names.item(header);
    const isFree = text === roles.text || (!used.has(text) && !names.label(header));
    return item !== undefined && isFree ? [{ item, text }] : [];
  });
  const isWide =
    options.columns?.text === undefined &&
    (roles.text === undefined ? itemColumns.length > 0 : roles.item === undefined && itemColumns.length > 1);

  let slots: Slot[];
  if (isWide) {
    for (const role of ["text", "item"] as const) {
      used.delete(roles[role] ?? -1);
      delete roles[role];
    }
    slots = wideSlots(table, rubric, names, itemColumns, used, options.labels !== false);
    slots = slots.filter((slot) => only === undefined || slot.item === only);
    if (slots.length === 0) {
      throw new InputError(
        `${table.source}: no column holds item ${quote(only ?? "")}. ${columnsPresent(table)}`,
      );
    }
  } else {
    if (roles.text === undefined) throw noTextColumn(table);
    if (only !== undefined) delete roles.item;
    if (only === undefined && roles.item === undefined && items.length > 1) {
      throw new InputError(
        `${table.source}: no column says which item a row answers (${listNames(items, 10)}). ` +
          `Add a column "item", or name the item with the option --item. ${columnsPresent(table)}`,
      );
    }
    const item = roles.item === undefined ? (only ?? items[0]) : undefined;
    slots = [{ text: roles.text, item, labels: claimLabels(table, used, names.label) }];
  }
  if (options.labels === false) slots = slots.map((slot) => ({ ...slot, labels: [] }));
  for (const { labels } of slots)
    refuseRepeats(table, labels, (label) => [label.index, label.rater + label.category]);
  return { kind: isWide ? "wide" : "long", roles, slots, others: otherColumns(table, used) };
}

/** The error for a table in which no answers can be found. */
export function noTextColumn(table: Header): InputError {
  return new InputError(
    `${table.source}: no column holds the answers. Call it "text", or name it with the option --text-column. ${columnsPresent(table)}`,
  );
}

function wideSlots(
  table: Header,
  rubric: Rubric,
  names: RubricNames,
  itemColumns: readonly { item: string; text: number }[],
  used: Set<number>,
  readsLabels: boolean,
): Slot[] {
  refuseRepeats(table, itemColumns, ({ item, text }) => [text, item]);
  for (const { text } of itemColumns) used.add(text);
  const present = itemColumns.map(({ item }) => item);
  const labels = claimLabels(table, used, names.itemLabels(present));
  for (const label of claimLabels(table, used, names.label)) {
    const owners = present.filter((item) => rubric.items[item].categories.includes(label.category));
    if (owners.length > 1 && readsLabels) {
      throw new InputError(
        `${table.source}: column ${quote(table.columns[label.index])} could belong to any of ${listNames(owners)}. ` +
          `Put the item in its name, as in ${quote(`${owners[0]}_${label.category}`)}.`,
      );
    }
    labels.push({ ...label, item: owners[0] ?? present[0] });
  }
  return itemColumns.map((slot) => ({ ...slot, labels: labels.filter(({ item }) => item === slot.item) }));
}

function claimLabels<T extends LabelName>(
  table: Header,
  used: Set<number>,
  find: (header: string) => T | undefined,
): (T & LabelColumn)[] {
  return table.columns.flatMap((header, index) => {
    const label = used.has(index) ? undefined : find(header);
    if (label) used.add(index);
    return label ? [{ ...label, index }] : [];
  });
}

function refuseRepeats<T>(
  table: Header,
  columns: readonly T[],
  identify: (column: T) => [number, string],
): void {
  const seen = new Map<string, number>();
  for (const [index, meaning] of columns.map(identify)) {
    const earlier = seen.get(meaning);
    if (earlier !== undefined) throw repeatedColumn(table, earlier, index);
    seen.set(meaning, index);
  }
}

function otherColumns(table: Header, used: ReadonlySet<number>): Layout["others"] {
  const taken = new Set(table.columns);
  const copies = new Map<string, number>();
  return table.columns.flatMap((header, index) => {
    if (used.has(index) || header === "") return [];
    let copy = (copies.get(header) ?? 0) + 1;
    while (copy > 1 && taken.has(`${header} (${copy})`)) copy++;
    copies.set(header, copy);
    return [{ index, name: copy === 1 ? header : `${header} (${copy})` }];
  });
}
