import { readFile } from "node:fs/promises";

export const WORDS_FILE = new URL("../../../data/english-v1/words.tsv", import.meta.url);

/** A line of the table. A figure that its source lacks is NaN. */
export interface EnglishWord {
  /** The smallest SCOWL list that has it, from 10 (commonest) to 60. NaN for a name. */
  readonly size: number;
  /** Occurrences in the 51 million words of SUBTLEX-US. */
  readonly count: number;
  /** WordNet's senses by part of speech, and the mean steps from them to the root. */
  readonly senses: Readonly<Record<string, number>>;
  readonly depth: Readonly<Record<string, number>>;
  /** The shares of its uses as a noun that are physical, and as a verb that are causal. */
  readonly concreteness: number;
  readonly causality: number;
}

export type EnglishTable = (form: string) => EnglishWord | undefined;

/**
 * Loads the table of English words. It is sorted, so a word is found by bisection and nothing is parsed ahead.
 *
 * @example
 * (await loadEnglishTable())("stone")?.concreteness; // 1
 */
export async function loadEnglishTable(): Promise<EnglishTable> {
  const text = await readFile(WORDS_FILE, "latin1");
  return (form) => {
    // A tab sorts before every letter, so a word's line is the first that is not below this key.
    const key = `${form}\t`;
    let low = 0;
    let high = text.length;
    while (low < high) {
      const start = text.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
      const end = text.indexOf("\n", start) + 1 || text.length;
      if (text.startsWith(key, start)) return parse(text.slice(start + key.length, end));
      if (text.slice(start, end) < key) low = end;
      else high = start;
    }
    return undefined;
  };
}

const SUBTLEX_MILLIONS = 51;

/** The Zipf scale (van Heuven et al. 2014): log₁₀ of occurrences in a billion words. NaN for names. */
export const zipfOf = (word: EnglishWord | undefined): number =>
  word && word.size > 0 ? Math.log10((word.count + 1) / SUBTLEX_MILLIONS) + 3 : Number.NaN;

function parse(line: string): EnglishWord {
  const cells = line.split("\t");
  const cell = (at: number): number => Number.parseInt(cells[at], 10);
  return {
    size: cell(0),
    count: cell(1) || 0,
    senses: { NOUN: cell(2), VERB: cell(5), ADJ: cell(8), ADV: cell(9) },
    depth: { NOUN: cell(3) / 10, VERB: cell(6) / 10 },
    concreteness: cell(4) / 10,
    causality: cell(7) / 10,
  };
}
