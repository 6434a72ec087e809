import { type Random, shuffle } from "./random.ts";

/**
 * Joins rows that must stay in one fold and gives each row its group's number. Rows with the same text
 * are always joined. So are a person's rows, as long as the group stays within `largest` rows: a few stock
 * answers such as "I don't know" could otherwise chain a whole class into one group.
 */
export function groupRows(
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
  return parents.map((_, row) => find(row));
}

/**
 * Gives each row a fold, keeping groups whole and spreading each stratum as evenly as they allow. Large
 * groups go first, each to the fold that has the least of its strata so far.
 */
export function stratifiedFolds(
  strata: ArrayLike<number>,
  groups: ArrayLike<number>,
  foldCount: number,
  random: Random,
): Int32Array {
  const members = new Map<number, number[]>();
  const tallies = new Map<number, { total: number; byFold: Int32Array }>();
  const tallyOfRow = Array.from(strata, (stratum, row) => {
    const group = members.get(groups[row]) ?? [];
    members.set(groups[row], group);
    group.push(row);
    const tally = tallies.get(stratum) ?? { total: 0, byFold: new Int32Array(foldCount) };
    tallies.set(stratum, tally);
    tally.total++;
    return tally;
  });
  const folds = new Int32Array(strata.length);
  const sizes = new Int32Array(foldCount);
  for (const group of shuffle([...members.values()], random).sort((a, b) => b.length - a.length)) {
    let best = 0;
    let leastCrowding = Number.POSITIVE_INFINITY;
    for (let fold = 0; fold < foldCount; fold++) {
      // The fold's size only breaks ties.
      let crowding = (sizes[fold] / strata.length ** 3) * 0.1;
      for (const row of group) crowding += tallyOfRow[row].byFold[fold] / tallyOfRow[row].total ** 2;
      if (crowding >= leastCrowding) continue;
      best = fold;
      leastCrowding = crowding;
    }
    for (const row of group) {
      folds[row] = best;
      tallyOfRow[row].byFold[best]++;
    }
    sizes[best] += group.length;
  }
  return folds;
}
