import { fitDiscriminant, fitStepwise } from "../../learn/least-squares.ts";
import type { Sample } from "../../learn/sparse.ts";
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
/** With fewer on one side there is no fork, and with only a few the fork learns from its whole branch. */
const ESSAYS_TO_FORK = 3;
const FEW_ESSAYS = 20;
const SCREENING = { most: 15, collinearity: 0.9, entry: 8 };
const FORKING = { most: 10, collinearity: 0.9, entry: 1 };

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
    return growBranch(table, own.length > 0 ? own : examples);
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

/** The essays of one side of the first split, and the indices that its forks may choose from. */
interface Branch {
  readonly examples: readonly Example[];
  readonly candidates: readonly number[];
}

/** A fork has too few essays to search all the indices without finding some by chance, so its branch screens them. */
function growBranch(table: IndexTable, examples: readonly Example[]): Pile {
  const { columns } = fitStepwise(
    table.scores,
    sampleOf(examples, (level) => level),
    SCREENING,
  );
  const levels = [...new Set(examples.map(({ level }) => level))].sort((a, b) => a - b);
  return growPile(table, { examples, candidates: columns }, levels);
}

function sampleOf(examples: readonly Example[], targetOf: (level: number) => number): Sample {
  return {
    rows: Int32Array.from(examples, ({ row }) => row),
    targets: Float64Array.from(examples, ({ level }) => targetOf(level)),
  };
}

/** Cuts the levels where the essays part most evenly, and learns to tell the two sides apart. */
function growPile(table: IndexTable, branch: Branch, levels: readonly number[]): Pile {
  const [lowest = 0, highest = 0] = [levels[0], levels.at(-1)];
  const within = (from: number, to: number): Example[] =>
    branch.examples.filter(({ level }) => level >= from && level <= to);
  const count = within(lowest, highest).length;
  if (levels.length < 2) return { lowest, highest, count };
  const imbalances = levels.slice(0, -1).map((level) => Math.abs(2 * within(lowest, level).length - count));
  const cut = imbalances.indexOf(Math.min(...imbalances)) + 1;
  const [lower, higher] = [levels.slice(0, cut), levels.slice(cut)].map((side) =>
    growPile(table, branch, side),
  );
  const smaller = Math.min(lower.count, higher.count);
  if (smaller < ESSAYS_TO_FORK) return { ...(lower.count > higher.count ? lower : higher), count };

  // Essays of the next levels are sent here by mistake now and then, and must go to the nearer side.
  const seen = smaller < FEW_ESSAYS ? branch.examples : within(lowest - 1, highest + 1);
  const sample = sampleOf(seen, (level) => Number(level >= levels[cut]));
  const most = Math.min(FORKING.most, Math.ceil(smaller / ESSAYS_PER_INDEX));
  const { columns, weights, bias, means } = fitDiscriminant(table.scores, sample, {
    ...FORKING,
    most,
    among: branch.candidates,
  });
  return {
    lowest: lower.lowest,
    highest: higher.highest,
    count,
    fork: { columns, weights, bias, means, lower, higher },
  };
}
