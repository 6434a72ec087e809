/** Tokens as numbers from 0, in order of first use, and how often each occurs. */
export interface Tokens {
  readonly ids: readonly number[];
  readonly counts: readonly number[];
}

export function toTokens(keys: readonly number[]): Tokens {
  const seen = new Map<number, number>();
  const counts: number[] = [];
  const ids = keys.map((key) => {
    let id = seen.get(key);
    if (id === undefined) {
      id = counts.push(0) - 1;
      seen.set(key, id);
    }
    counts[id]++;
    return id;
  });
  return { ids, counts };
}

export const typeTokenRatio = ({ ids, counts }: Tokens): number => counts.length / ids.length;

/** The moving-average type-token ratio (Covington and McFall 2010). A shorter text is one window. */
export function mattr(tokens: Tokens, window = 50): number {
  const { ids, counts } = tokens;
  if (ids.length <= window) return typeTokenRatio(tokens);
  const inWindow = counts.map(() => 0);
  let types = 0;
  let sum = 0;
  for (let at = 0; at < ids.length; at++) {
    if (inWindow[ids[at]]++ === 0) types++;
    if (at >= window && --inWindow[ids[at - window]] === 0) types--;
    if (at >= window - 1) sum += types;
  }
  return sum / window / (ids.length - window + 1);
}

const MTLD_THRESHOLD = 0.72;
const SHORTEST_FACTOR = 10;

/** The measure of textual lexical diversity (McCarthy and Jarvis 2010). NaN if no word is repeated. */
export function mtld({ ids, counts }: Tokens): number {
  function oneWay(order: readonly number[]): number {
    const lastFactor = counts.map(() => -1);
    let factors = 0;
    let types = 0;
    let length = 0;
    for (const id of order) {
      if (lastFactor[id] !== factors) types++;
      lastFactor[id] = factors;
      length++;
      if (types / length < MTLD_THRESHOLD && length >= SHORTEST_FACTOR) {
        factors++;
        types = 0;
        length = 0;
      }
    }
    const partial = length > 0 ? (1 - types / length) / (1 - MTLD_THRESHOLD) : 0;
    return order.length / (factors + partial || Number.NaN);
  }
  return (oneWay(ids) + oneWay(ids.toReversed())) / 2;
}

/** HD-D (McCarthy and Jarvis 2007): the expected type-token ratio of a sample drawn without replacement. */
export function hdd({ ids, counts }: Tokens, sample = 42): number {
  const total = ids.length;
  if (total < sample) return Number.NaN;
  // missed[n] is the chance that the sample has none of a word's n tokens: C(total − n, sample) ÷ C(total, sample).
  const missed = [1];
  let types = 0;
  for (const count of counts) {
    for (let n = missed.length - 1; n < count; n++) {
      missed.push((missed[n] * Math.max(0, total - sample - n)) / (total - n));
    }
    types += 1 - missed[count];
  }
  return types / sample;
}

/** Each token with the token of `next` that stands `offset` places later, as one token. */
export function pairUp(first: Tokens, next: Tokens, offset: number): Tokens {
  return toTokens(next.ids.slice(offset).map((id, at) => first.ids[at] * next.counts.length + id));
}
