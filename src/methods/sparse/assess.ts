import { sumWeights } from "../../learn/sparse.ts";
import { SLOTS, WindowPool } from "../../learn/window.ts";
import type { Assessment, Contribution, Reading, Setting } from "../method.ts";
import { FeatureReader, NO_WORD, OCCURRENCE } from "./features.ts";
import { featureKey } from "./hash.ts";
import { headScore, headSlope, type Row, rowFactor, signalOf } from "./heads.ts";
import { createHints } from "./hints.ts";
import { IntegerList } from "./integer-list.ts";
import { KeyTable } from "./key-table.ts";
import { KIND } from "./kinds.ts";
import type { Scope, SparseParameters } from "./parameters.ts";
import { WeightBank } from "./weight-bank.ts";

/** Applies a trained sparse method to one response at a time. */
export class SparseAssessor implements Assessment {
  readonly #parameters: SparseParameters;
  readonly #reader: FeatureReader;
  readonly #hintsOf: (item: string) => number[];
  readonly #table: KeyTable;
  readonly #pool = new WindowPool();
  /** The response's distinct columns, and how often each column occurs in it. */
  readonly #bag = new IntegerList();
  readonly #repeats: Int32Array;
  readonly #words = new IntegerList();
  readonly #sequence = new IntegerList();
  readonly #banks: Partial<Record<Scope, WeightBank>>;
  #hints: number[] = [];

  constructor(parameters: SparseParameters, setting: Setting) {
    this.#parameters = parameters;
    this.#reader = new FeatureReader(setting, parameters);
    this.#hintsOf = createHints(setting, this.#reader);
    this.#table = new KeyTable(parameters.keys);
    this.#repeats = new Int32Array(parameters.keys.length + 1);
    const arraysOf = (scope: Scope): Float32Array[] =>
      parameters.lessons
        .flat()
        .flatMap((learner) => (learner.scope === scope ? learner.heads : []))
        .flatMap(({ weights, variances }) => (variances ? [weights, variances] : [weights]));
    this.#banks = {
      bag: new WeightBank(arraysOf("bag"), this.#bag),
      words: new WeightBank(arraysOf("words"), this.#words),
    };
  }

  read(reading: Reading): this {
    const bag = this.#bag;
    const repeats = this.#repeats;
    const table = this.#table;
    const { windowColumns, wordColumns } = this.#parameters;
    for (let at = 0; at < bag.length; at++) repeats[bag.values[at]] = 0;
    bag.length = 0;
    this.#words.length = 0;
    this.#sequence.length = 0;
    this.#banks.bag?.next();
    this.#banks.words?.next();
    this.#reader.read(reading);
    const { occurrences, sequence } = this.#reader;
    const { values, length } = occurrences;
    // From here on an occurrence starts with its column. In a loop of their own, the lookups overlap.
    for (let at = 0; at < length; at += OCCURRENCE) values[at] = table.find(values[at]);
    for (let at = 0; at < length; at += OCCURRENCE) {
      const column = values[at];
      if (column === 0 || repeats[column]++ > 0) continue;
      bag.push(column);
      if (column < wordColumns) this.#words.push(column);
    }
    for (let at = 0; at < sequence.length; at++) {
      // A new word's key can collide with that of a feature that windows do not use.
      const column = table.find(sequence.values[at]);
      this.#sequence.push(column < windowColumns ? column : 0);
    }
    if (this.#parameters.rich) this.#hints = this.#hintsOf(reading.item);
    return this;
  }

  signals(lesson: number): number[] {
    const signals: number[] = [];
    for (const learner of this.#parameters.lessons[lesson]) {
      signals.push(signalOf(learner, this.#row(learner.scope), this.#pool));
    }
    for (const hint of this.#hints) signals.push(hint);
    return signals;
  }

  contributions(lesson: number, slopes: readonly number[]): Contribution[] {
    const sums = new Float64Array(this.#reader.words.length);
    for (const [index, learner] of this.#parameters.lessons[lesson].entries()) {
      const row = this.#row(learner.scope);
      for (const head of learner.heads) {
        const slope = slopes[index] * headSlope(learner, head, headScore(learner, head, row, this.#pool));
        if (learner.scope === "window") this.#shareWindows(head.weights, slope, sums);
        else this.#shareBag(head.weights, slope * rowFactor(learner, head, row), sums);
      }
    }
    return this.#reader.words.map(({ start, end }, at) => ({ start, end, weight: sums[at] }));
  }

  strangeNegations(): number[] {
    const { terms } = this.#reader;
    const found: number[] = [];
    for (let at = 0; at + 1 < terms.length; at++) {
      if (
        terms[at].isNegation &&
        this.#table.find(featureKey(KIND.bigram, terms[at].stem, terms[at + 1].stem)) === 0
      )
        found.push(at);
    }
    return found;
  }

  #row(scope: Scope): Row {
    const list = scope === "bag" ? this.#bag : scope === "words" ? this.#words : this.#sequence;
    return { columns: list.values, start: 0, end: list.length, bank: this.#banks[scope] };
  }

  /** A feature counts once, so its weight is shared among its occurrences and between their two words. */
  #shareBag(weights: Float32Array, slope: number, sums: Float64Array): void {
    const { values, length } = this.#reader.occurrences;
    for (let at = 0; at < length; at += OCCURRENCE) {
      if (values[at + 2] === NO_WORD) continue;
      const column = values[at];
      if (column === 0 || column >= weights.length) continue;
      const half = (slope * weights[column]) / this.#repeats[column] / 2;
      sums[values[at + 2]] += half;
      sums[values[at + 3]] += half;
    }
  }

  /** A word counts as far as the windows that hold it do. The pool has just scored these weights. */
  #shareWindows(weights: Float32Array, slope: number, sums: Float64Array): void {
    const { values } = this.#sequence;
    const shares = this.#pool.shares();
    for (let word = 0; word < sums.length; word++) {
      const position = this.#reader.positions.values[word];
      sums[word] +=
        slope * shares[position] * sumWeights(weights, values, position * SLOTS, (position + 1) * SLOTS);
    }
  }
}
