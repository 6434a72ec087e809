import { fitDiscriminant } from "../../learn/least-squares.ts";
import type { Fold } from "../cross-validate.ts";
import type { IndexTable } from "../indexed/learner.ts";
import { isShorter, type LengthRule, type Pile, type Tree } from "./tree.ts";

interface Example {
  readonly row: number;
  readonly level: number;
  readonly words: number;
  readonly paragraphs: number;
}

/** Each branch of the first split keeps at least this share of the essays, to learn its own indices from. */
const SMALLEST_BRANCH = 0.2;
const WORD_CANDIDATES = 40;
const MOST_PARAGRAPHS = 5;
/** A fork may have one index for this many essays of its smaller side. */
const ESSAYS_PER_INDEX = 5;
const STEPWISE = { most: 8, collinearity: 0.9, entry: 6.6 };

export function growTree(table: IndexTable, { sample, levelCount }: Fold): Tree {
  const [words, paragraphs] = ["words", "paragraphs"].map((name) =>
    table.raw.values.subarray(table.names.indexOf(name) * table.raw.rowCount),
  );
  const examples = Array.from(sample.rows, (row, at) => ({
    row,
    level: Math.round(sample.targets[at] * (levelCount - 1)),
    words: words[row],
    paragraphs: paragraphs[row],
  }));
  const rule = chooseLengthRule(examples);
  const [shorter, longer] = [true, false].map((side) => {
    const own = examples.filter((each) => isShorter(rule, each.words, each.paragraphs) === side);
    const branch = own.length > 0 ? own : examples;
    return growPile(
      table,
      branch,
      [...new Set(branch.map(({ level }) => level))].sort((a, b) => a - b),
    );
  });
  return { ...rule, shorter, longer };
}

/** The thresholds that part the mean levels most, as in a regression tree. Paragraphs must add to words. */
function chooseLengthRule(examples: readonly Example[]): LengthRule {
  const lengths = examples.map(({ words }) => words || 0).sort((a, b) => a - b);
  const total = examples.reduce((sum, { level }) => sum + level, 0);
  const candidates = Array.from(
    { length: WORD_CANDIDATES },
    (_, at) => lengths[Math.floor((at * lengths.length) / WORD_CANDIDATES)],
  );
  let best = { words: 0, paragraphs: 0 };
  let bestGain = 0;
  for (let paragraphs = 0; paragraphs <= MOST_PARAGRAPHS; paragraphs++) {
    for (const words of new Set(candidates)) {
      const rule = { words, paragraphs };
      const shorter = examples.filter((each) => isShorter(rule, each.words, each.paragraphs));
      const share = shorter.length / examples.length;
      if (!(Math.min(share, 1 - share) >= SMALLEST_BRANCH)) continue;
      const shortfall = share * total - shorter.reduce((sum, { level }) => sum + level, 0);
      const gain = shortfall ** 2 / (share * (1 - share));
      if (gain > bestGain) [best, bestGain] = [rule, gain];
    }
  }
  return best;
}

/** Cuts the levels where the essays part most evenly, and learns to tell the two sides apart. */
function growPile(table: IndexTable, branch: readonly Example[], levels: readonly number[]): Pile {
  const [lowest = 0, highest = 0] = [levels[0], levels.at(-1)];
  const countWithin = (from: number, to: number): number =>
    branch.filter(({ level }) => level >= from && level <= to).length;
  const count = countWithin(lowest, highest);
  if (levels.length < 2) return { lowest, highest, count };
  const imbalances = levels.slice(0, -1).map((level) => Math.abs(2 * countWithin(lowest, level) - count));
  const cut = imbalances.indexOf(Math.min(...imbalances)) + 1;
  const [lower, higher] = [levels.slice(0, cut), levels.slice(cut)].map((side) =>
    growPile(table, branch, side),
  );

  // Essays of the next levels are sent here by mistake now and then, and must go to the nearer side.
  const seen = branch.filter(({ level }) => level >= lowest - 1 && level <= highest + 1);
  const sample = {
    rows: Int32Array.from(seen, ({ row }) => row),
    targets: Float64Array.from(seen, ({ level }) => Number(level >= higher.lowest)),
  };
  const most = Math.min(STEPWISE.most, Math.ceil(Math.min(lower.count, higher.count) / ESSAYS_PER_INDEX));
  const { columns, weights, bias, means } = fitDiscriminant(table.scores, sample, { ...STEPWISE, most });
  return { lowest, highest, count, fork: { columns, weights, bias, means, lower, higher } };
}
