import { readFileSync } from "node:fs";
import { join } from "node:path";

/** What WordNet says of one base form in one part of speech. Means weigh a sense by its tagged count + 1. */
export interface Senses {
  count: number;
  weight: number;
  /** Weighted sums: steps up to the root, and whether the sense is physical (nouns) or causal (verbs). */
  depth: number;
  marked: number;
}

interface Synset {
  readonly file: number;
  readonly words: readonly string[];
  readonly hypernym?: string;
  readonly causes: boolean;
}

/** By the digit that a sense key has for it. 5 is an adjective satellite. */
const PARTS = ["", "noun", "verb", "adj", "adv", "adj"];
/** The lexicographer files verb.change and verb.creation. */
const CAUSAL_FILES = [30, 36];

/** Reads a WordNet `dict` folder. Keys of `senses` are such as `dog noun`. */
export function readWordNet(folder: string): { senses: Map<string, Senses>; names: Set<string> } {
  const linesOf = (file: string): string[] =>
    readFileSync(join(folder, file), "utf8")
      .split("\n")
      .filter((line) => /^\S/.test(line));
  const synsets = new Map<string, Synset>();
  for (const part of ["noun", "verb", "adj"]) {
    for (const line of linesOf(`data.${part}`)) {
      const [head] = line.split(" | ");
      const [offset, file, , count, ...rest] = head.split(" ");
      const hypernym = / @i? (\d{8}) /.exec(head)?.[1];
      synsets.set(`${offset} ${part}`, {
        file: Number(file),
        words: rest.slice(0, 2 * Number.parseInt(count, 16)).filter((_, at) => at % 2 === 0),
        hypernym: hypernym && `${hypernym} ${part}`,
        causes: head.includes(" > "),
      });
    }
  }
  function ancestry(key: string | undefined): Synset[] {
    const chain: Synset[] = [];
    for (let at = synsets.get(key ?? ""); at && !chain.includes(at); at = synsets.get(at.hypernym ?? "")) {
      chain.push(at);
    }
    return chain;
  }

  const senses = new Map<string, Senses>();
  for (const line of linesOf("index.sense")) {
    const [key, offset, , tagged] = line.split(" ");
    const [lemma, code] = key.split("%");
    const part = PARTS[Number(code[0])];
    const chain = ancestry(`${offset} ${part}`);
    const isMarked =
      part === "verb"
        ? chain[0].causes || CAUSAL_FILES.includes(chain[0].file)
        : chain.some(({ words }) => words[0] === "physical_entity");
    const weight = Number(tagged) + 1;
    const sum = senses.get(`${lemma} ${part}`) ?? { count: 0, weight: 0, depth: 0, marked: 0 };
    sum.count++;
    sum.weight += weight;
    sum.depth += weight * (chain.length - 1);
    sum.marked += weight * Number(isMarked);
    senses.set(`${lemma} ${part}`, sum);
  }
  const names = [...synsets.values()].flatMap(({ words }) =>
    words.filter((word) => /^[A-Z][a-z]+$/.test(word)),
  );
  return { senses, names: new Set(names.map((name) => name.toLowerCase())) };
}
