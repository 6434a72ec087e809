import type { Response } from "../rubric/response.ts";
import type { Rubric } from "../rubric/schema.ts";
import { type Account, accountOfLayout } from "./account.ts";
import { LabelReader } from "./labels.ts";
import { findLayout, type Layout, type LayoutOptions } from "./layout.ts";
import { isFilled, trimCell } from "./names.ts";
import { noteFinder } from "./notes.ts";
import { openTable, type TableOptions } from "./read-table.ts";
import { RepeatedIds } from "./repeated-ids.ts";
import { namesRole } from "./roles.ts";
import { itemReader } from "./row-item.ts";
import { rubricNames } from "./rubric-names.ts";

export { type Account, describeAccount } from "./account.ts";

export interface ResponseOptions extends LayoutOptions, Omit<TableOptions, "expect" | "rubricItems"> {}

export interface ResponseTable {
  /** In the table's order. They can be read once. */
  readonly responses: AsyncIterable<Response>;
  /** The headers of the columns that pass through, which are the keys of each response's `other`. */
  readonly otherColumns: string[];
  /** The header of the column that gives each response's `student`. It is not among `otherColumns`. */
  readonly studentColumn?: string;
  /** Complete once the responses have been read. */
  account(): Account;
  /** Releases the file. Needed only if the responses are never read. */
  close(): Promise<void>;
}

/**
 * Opens a table of responses for streaming.
 *
 * @example
 * const table = await openResponses("answers.csv", rubric, { labels: false });
 * for await (const response of table.responses) console.log(response.id, response.item);
 */
export async function openResponses(
  path: string,
  rubric: Rubric,
  options: ResponseOptions = {},
): Promise<ResponseTable> {
  const names = rubricNames(rubric);
  const table = await openTable(path, {
    ...options,
    rubricItems: { names: Object.keys(rubric.items), find: names.item },
    expect: (name) =>
      namesRole(name, options.columns) || (names.label(name) ?? names.item(name)) !== undefined,
  });
  let layout: Layout;
  try {
    layout = findLayout(table, rubric, names, options);
  } catch (error) {
    await table.close();
    throw error;
  }
  const { roles, slots, others } = layout;
  const labels = new LabelReader(table, rubric);
  const repeated = new RepeatedIds();
  const itemOf = itemReader(table, roles.item ?? -1, rubric, names);
  const isNote = noteFinder(layout);
  const unnamed = table.columns.flatMap((header, index) => (header === "" ? [index] : []));
  const unnamedFilled = new Set<number>();
  const counts = { responses: 0, notes: 0 };

  async function* responses(): AsyncGenerator<Response> {
    for await (const row of table.rows) {
      const { cells, number } = row;
      for (const index of unnamed) if (isFilled(cells[index])) unnamedFilled.add(index + 1);
      if (isNote(cells)) {
        counts.notes++;
        continue;
      }
      const givenId = roles.id === undefined ? "" : trimCell(cells[roles.id]);
      const id = givenId || String(number);
      const givenStudent = roles.student === undefined ? "" : trimCell(cells[roles.student]);
      const student = givenStudent || (layout.kind === "wide" ? id : undefined);
      const other =
        others.length > 0 && Object.fromEntries(others.map(({ name, index }) => [name, cells[index]]));
      for (const slot of slots) {
        const item = slot.item ?? itemOf(row);
        if (givenId) repeated.add(id, item, number);
        const response: { -readonly [K in keyof Response]: Response[K] } = {
          id,
          item,
          text: cells[slot.text],
        };
        const first = labels.read(row, slot.labels, item, 1);
        const second = labels.read(row, slot.labels, item, 2);
        if (student) response.student = student;
        if (first) response.labels = first;
        if (second) response.secondLabels = second;
        if (other) response.other = other;
        counts.responses++;
        yield response;
      }
    }
    labels.finish();
  }

  const understood = accountOfLayout(layout, table.columns);
  const labelled = new Set(
    understood.labelColumns.filter(({ rater }) => rater === 1).map(({ category }) => category),
  );
  return {
    responses: responses(),
    otherColumns: [...understood.otherColumns],
    studentColumn: understood.columns.student,
    close: table.close,
    account: () => ({
      ...table.account(),
      ...understood,
      responses: counts.responses,
      skipped: { ...table.account().skipped, notes: counts.notes },
      unnamedColumns: [...unnamedFilled].sort((a, b) => a - b),
      repeatedIds: { count: repeated.count, examples: [...repeated.examples] },
      notLabelled: [...labels.notLabelled.values()],
      outsideItem: [...labels.outsideItem.values()],
      onlyTicked: labels.onlyTicked,
      categoriesWithoutColumn:
        options.labels === false ? [] : Object.keys(rubric.categories).filter((name) => !labelled.has(name)),
    }),
  };
}

/**
 * Reads a whole table of responses into memory.
 *
 * @example
 * const { responses, account } = await readResponses("graded.xlsx", rubric);
 */
export async function readResponses(
  path: string,
  rubric: Rubric,
  options?: ResponseOptions,
): Promise<{ responses: Response[]; account: Account }> {
  const table = await openResponses(path, rubric, options);
  const responses: Response[] = [];
  for await (const response of table.responses) responses.push(response);
  return { responses, account: table.account() };
}
