/** The words from `start` up to `end`, which repeat those from `source` on. */
export interface Echo {
  readonly start: number;
  readonly end: number;
  readonly source: number;
  /** The places at which it departs from its source. */
  readonly alterations: number[];
}

/** This many equal words in a row start an echo. */
const SEED = 3;
/** An alteration changes, adds or drops at most this many words in one place. */
export const ALTERED = 3;
/** A shorter echo is a turn of phrase. */
const SHORTEST = 4;

/** How many words in a row are equal from `source` and from `at`, up to `most`. */
function agreement(words: Int32Array, source: number, at: number, most: number): number {
  let length = 0;
  while (length < most && at + length < words.length && words[source + length] === words[at + length])
    length++;
  return length;
}

/** The nearest place past an alteration at which copy and source agree again. */
function resume(words: Int32Array, source: number, at: number): [number, number] | undefined {
  for (let skipped = 1; skipped <= 2 * ALTERED; skipped++) {
    for (let added = Math.max(0, skipped - ALTERED); added <= Math.min(skipped, ALTERED); added++) {
      const [from, to] = [source + skipped - added, at + added];
      if (from < to && agreement(words, from, to, 2) === 2) return [from, to];
    }
  }
  return undefined;
}

/** The whole of the echo that starts at `start`. */
function follow(words: Int32Array, source: number, start: number): Echo {
  const alterations: number[] = [];
  let end = start;
  for (let place: [number, number] | undefined = [source, start]; place; ) {
    const length: number = agreement(words, place[0], place[1], Infinity);
    end = place[1] + length;
    place = resume(words, place[0] + length, end);
    if (place) alterations.push(end);
  }
  return { start, end, source, alterations };
}

/**
 * The stretches that repeat earlier words, exactly or with light alterations, in order and without overlap.
 * `words` holds a hash of each word. Those before `from` are only a source. The time is linear.
 */
export function findEchoes(words: Int32Array, from: number): Echo[] {
  // Where each phrase was last seen, plus one. A collision only delays an echo by a word.
  const lastSeen = new Int32Array(2 ** Math.ceil(Math.log2(4 * words.length + 1)));
  const echoes: Echo[] = [];
  let covered = from;
  for (let at = 0; at + SEED <= words.length; at++) {
    const key = Math.imul(words[at], 961) + Math.imul(words[at + 1], 31) + words[at + 2];
    const slot = (key >>> 3) & (lastSeen.length - 1);
    const source = lastSeen[slot] - 1;
    if (source < 0 || agreement(words, source, at, SEED) < SEED) lastSeen[slot] = at + 1;
    else if (at >= covered) {
      const echo = follow(words, source, at);
      if (echo.end - at < SHORTEST) continue;
      echoes.push(echo);
      covered = echo.end;
    }
  }
  return echoes;
}
