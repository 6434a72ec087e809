export interface RepeatedId {
  readonly id: string;
  readonly item: string;
  /** Where it first came, and where it came again. */
  readonly rows: readonly [number, number];
}

const MAX_EXAMPLES = 5;
/** Later ids are compared with these but not remembered, so that memory has a ceiling. */
const MAX_REMEMBERED = 1_000_000;

/** Notices when an id comes more than once for one item. */
export class RepeatedIds {
  count = 0;
  readonly examples: RepeatedId[] = [];
  readonly #firstRows = new Map<string, Map<string, number>>();
  #remembered = 0;

  add(id: string, item: string, row: number): void {
    let ids = this.#firstRows.get(item);
    if (!ids) {
      ids = new Map();
      this.#firstRows.set(item, ids);
    }
    const first = ids.get(id);
    if (first === undefined) {
      if (this.#remembered++ < MAX_REMEMBERED) ids.set(id, row);
    } else if (this.count++ < MAX_EXAMPLES) {
      this.examples.push({ id, item, rows: [first, row] });
    }
  }
}
