import { InputError } from "../files/input-error.ts";
import { stratifiedFolds } from "../learn/folds.ts";
import { createRandom, shuffle } from "../learn/random.ts";
import type { Split } from "./evaluation.ts";
import type { Settings } from "./options.ts";
import type { Study } from "./study.ts";

export interface Partition {
  readonly train: readonly number[];
  readonly test: readonly number[];
}

/** A way to part a study's rows into training and held-out ones. */
export interface Splitter {
  readonly split: Split;
  partitions(repeat: number): Partition[];
}

const DEFAULT_FOLDS = 5;
/** A share is drawn as some of this many folds or fewer, so it is met to the nearest twentieth. */
const FINEST_FOLDS = 20;

/** A test file comes first, then a `fold` column, then what the settings ask for. */
export function chooseSplitter(
  study: Study,
  settings: Pick<Settings, "folds" | "holdOut" | "seed">,
): Splitter {
  const { rows, testRows, givenFolds } = study;
  const { folds = DEFAULT_FOLDS, holdOut, seed } = settings;
  const part = (isHeldOut: (row: number) => boolean): Partition => ({
    train: rows.filter((row) => !isHeldOut(row)),
    test: rows.filter(isHeldOut),
  });
  const eachFold = (foldOf: Int32Array): Partition[] =>
    [...new Set(foldOf)].map((fold) => part((row) => foldOf[row] === fold));
  const draw = (count: number, repeat: number): Int32Array =>
    stratifiedFolds(study.strata, study.groups, count, createRandom(seed, repeat));

  if (testRows) return { split: { kind: "test-file" }, partitions: () => [{ train: rows, test: testRows }] };
  if (givenFolds) {
    return {
      split: { kind: "given-folds", folds: new Set(givenFolds).size },
      partitions: () => eachFold(givenFolds),
    };
  }
  const { count, held } = holdOut === undefined ? { count: folds, held: 1 } : asFraction(holdOut);
  const groupCount = new Set(study.groups).size;
  if (groupCount < count) {
    throw new InputError(
      `This split needs at least ${count} groups of rows, and there are ${groupCount}, since a student's rows and identical texts stay together. Label more answers, or use fewer folds.`,
    );
  }
  if (holdOut === undefined)
    return { split: { kind: "folds", folds }, partitions: (repeat: number) => eachFold(draw(folds, repeat)) };
  const partitions = (repeat: number): Partition[] => {
    const foldOf = draw(count, repeat);
    // The largest group always lands in fold 0, which must not always be held out.
    const chosen = shuffle([...new Set(foldOf)], createRandom(seed, repeat, 1)).slice(0, held);
    return [part((row) => chosen.includes(foldOf[row]))];
  };
  return { split: { kind: "hold-out", share: held / count }, partitions };
}

function asFraction(share: number): { count: number; held: number } {
  let count = 2;
  while (count < FINEST_FOLDS && Math.abs(share * count - Math.round(share * count)) > 0.02) count++;
  return { count, held: Math.round(share * count) };
}
