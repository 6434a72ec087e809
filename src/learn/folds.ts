import { type Random, shuffle } from "./random.ts";

/** The share of the rows that one group may hold, and the share that groups are cut to if one holds more. */
const LARGEST_GROUP = { allowed: 0.5, cut: 0.2 };

/**
 * Joins rows that must stay in one fold, and numbers the groups from 0. Rows with the same text are always
 * joined. So are a person's rows, unless that puts most rows in one group, as when stock answers such as
 * "I don't know" chain a whole class together. Then some people's rows are parted.
 */
export function groupRows(texts: readonly string[], people: readonly (string | undefined)[]): Int32Array {
  const groups = joinRows(texts, people, texts.length);
  const sizes = new Int32Array(texts.length);
  for (const group of groups) sizes[group]++;
  const isLopsided = sizes.some((size) => size > LARGEST_GROUP.allowed * texts.length);
  return isLopsided ? joinRows(texts, people, LARGEST_GROUP.cut * texts.length) : groups;
}

function joinRows(
  texts: readonly string[],
  people: readonly (string | undefined)[],
  largest: number,
): Int32Array {
  const parents = Int32Array.from(texts, (_, row) => row);
  const sizes = new Int32Array(texts.length).fill(1);
  const find = (row: number): number => {
    let root = row;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  const join = (keys: readonly (string | undefined)[], limit: number): void => {
    const latest = new Map<string, number>();
    for (const [row, key] of keys.entries()) {
      if (!key) continue;
      const one = find(row);
      const other = find(latest.get(key) ?? row);
      latest.set(key, row);
      if (one === other || sizes[one] + sizes[other] > limit) continue;
      parents[one] = other;
      sizes[other] += sizes[one];
    }
  };
  join(texts, Number.POSITIVE_INFINITY);
  join(people, largest);
  return numberKeys(Array.from(parents, (_, row) => find(row)));
}

/** Gives equal keys the same number, counting from 0 in the order in which they first come. */
export function numberKeys(keys: readonly unknown[]): Int32Array {
  const numbers = new Map<unknown, number>();
  return Int32Array.from(keys, (key) => {
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  });
}

/**
 * Gives each row a fold, keeping groups whole and spreading each stratum as evenly as they allow. Large
 * groups go first, each to the fold that has the least of its strata so far; rare strata count the most.
 *
 * @param strata Ways to sort the rows, such as by each category's label. Below 0, a row is in no stratum.
 */
export function stratifiedFolds(
  strata: readonly ArrayLike<number>[],
  groups: ArrayLike<number>,
  foldCount: number,
  random: Random,
): Int32Array {
  type Tally = { total: number; byFold: Int32Array };
  const members = new Map<number, { rows: number[]; tallies: Tally[] }>();
  const tallies = strata.map((): Tally[] => []);
  for (let row = 0; row < groups.length; row++) {
    const group = members.get(groups[row]) ?? { rows: [], tallies: [] };
    members.set(groups[row], group);
    group.rows.push(row);
    for (const [way, stratumOf] of strata.entries()) {
      if (stratumOf[row] < 0) continue;
      const tally = tallies[way][stratumOf[row]] ?? { total: 0, byFold: new Int32Array(foldCount) };
      tallies[way][stratumOf[row]] = tally;
      tally.total++;
      group.tallies.push(tally);
    }
  }
  const folds = new Int32Array(groups.length);
  const sizes = new Int32Array(foldCount);
  for (const group of shuffle([...members.values()], random).sort((a, b) => b.rows.length - a.rows.length)) {
    let best = 0;
    let leastCrowding = Number.POSITIVE_INFINITY;
    for (let fold = 0; fold < foldCount; fold++) {
      // The fold's size only breaks ties.
      let crowding = (sizes[fold] / groups.length ** 3) * 0.1;
      for (const { total, byFold } of group.tallies) crowding += byFold[fold] / total ** 2;
      if (crowding >= leastCrowding) continue;
      best = fold;
      leastCrowding = crowding;
    }
    for (const row of group.rows) folds[row] = best;
    for (const { byFold } of group.tallies) byFold[best]++;
    sizes[best] += group.rows.length;
  }
  return folds;
}
