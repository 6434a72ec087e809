import type { SparseRows } from "../../learn/sparse.ts";
import { sharedIntegers } from "../../parallel/pool.ts";
import type { Reading } from "../method.ts";
import { type FeatureReader, OCCURRENCE } from "./features.ts";
import { IntegerList } from "./integer-list.ts";
import { KeyTable } from "./key-table.ts";

/** The training responses as numbers, in memory that threads share. Column 0 is no feature. */
export interface Design {
  /** Each response's distinct features. */
  readonly bags: SparseRows;
  /** Each response's features by position. They have the lowest columns. */
  readonly sequences: SparseRows;
  readonly kinds: Int32Array;
  /** How many features each response has, counting repeats and those too rare for a column. */
  readonly sizes: Int32Array;
}

/** Past this many columns the rarest features go, so that a model does not grow with its training set. */
const MOST_COLUMNS = 200_000;

/**
 * Gives a column to each feature that several responses have, and returns the key of each column from 1 on.
 * No label is involved. `onRead` is called while the reader holds a response.
 */
export function buildDesign(
  readings: readonly Reading[],
  reader: FeatureReader,
  onRead: (reading: Reading) => void,
): { design: Design; keys: Int32Array } {
  const table = new KeyTable();
  const [kinds, counts, lastRows, bags, sequences] = Array.from({ length: 5 }, () => new IntegerList());
  const [bagStarts, sequenceStarts, sizes] = Array.from({ length: 3 }, () =>
    sharedIntegers(readings.length + 1),
  );
  for (const list of [kinds, counts, lastRows]) list.push(0);

  for (const [row, reading] of readings.entries()) {
    reader.read(reading);
    onRead(reading);
    const { occurrences, sequence } = reader;
    for (let at = 0; at < occurrences.length; at += OCCURRENCE) {
      const feature = table.add(occurrences.values[at]);
      if (feature === kinds.length) {
        kinds.push(occurrences.values[at + 1]);
        counts.push(0);
        lastRows.push(-1);
      }
      if (lastRows.values[feature] === row) continue;
      lastRows.values[feature] = row;
      counts.values[feature]++;
      bags.push(feature);
    }
    for (let at = 0; at < sequence.length; at++) sequences.push(table.find(sequence.values[at]));
    bagStarts[row + 1] = bags.length;
    sequenceStarts[row + 1] = sequences.length;
    sizes[row] = occurrences.length / OCCURRENCE;
  }

  const allKeys = table.keys();
  const { kept, positional } = chooseFeatures(counts.values.subarray(0, counts.length), sequences, allKeys);
  const columnOf = new Int32Array(counts.length);
  const columnKinds = sharedIntegers(kept.length + 1);
  for (let index = 0; index < kept.length; index++) {
    columnOf[kept[index]] = index + 1;
    columnKinds[index + 1] = kinds.values[kept[index]];
  }
  const sequenceColumns = sharedIntegers(sequences.length);
  for (let at = 0; at < sequences.length; at++) sequenceColumns[at] = columnOf[sequences.values[at]];
  const design: Design = {
    bags: {
      columnCount: kept.length + 1,
      starts: bagStarts,
      columns: compact(bags.values, bagStarts, columnOf),
    },
    sequences: { columnCount: positional + 1, starts: sequenceStarts, columns: sequenceColumns },
    kinds: columnKinds,
    sizes,
  };
  return { design, keys: Int32Array.from(kept, (feature) => allKeys[feature]) };
}

/**
 * The features to keep, those of the sequences first. Within each part they are in the order of their
 * keys: the order of first occurrence would spell out the training answers.
 */
function chooseFeatures(
  counts: Int32Array,
  sequences: IntegerList,
  keys: Int32Array,
): { kept: number[]; positional: number } {
  const shared = counts.filter((count) => count > 1);
  const tooRare = shared.length > MOST_COLUMNS ? shared.sort()[shared.length - MOST_COLUMNS - 1] : 1;
  const isPositional = new Uint8Array(counts.length);
  for (let at = 0; at < sequences.length; at++) isPositional[sequences.values[at]] = 1;
  const parts: number[][] = [[], []];
  for (let feature = 1; feature < counts.length; feature++) {
    if (counts[feature] > tooRare) parts[isPositional[feature]].push(feature);
  }
  const [others, positional] = parts.map((part) => part.sort((a, b) => keys[a] - keys[b]));
  return { kept: positional.concat(others), positional: positional.length };
}

/** Turns features into columns and drops those without one. It moves `starts` to match. */
function compact(features: Int32Array, starts: Int32Array, columnOf: Int32Array): Int32Array {
  let length = 0;
  for (let row = 1, at = 0; row < starts.length; row++) {
    for (; at < starts[row]; at++) {
      if (columnOf[features[at]] !== 0) features[length++] = columnOf[features[at]];
    }
    starts[row] = length;
  }
  const columns = sharedIntegers(length);
  columns.set(features.subarray(0, length));
  return columns;
}
