import { InputError } from "../files/input-error.ts";
import { readText } from "../files/read-text.ts";

/** A dictionary of word categories, as plain data. */
export interface LiwcDictionary {
  readonly categories: readonly string[];
  /** A word or phrase, in which `*` ends a stem, and the positions of its categories. */
  readonly entries: readonly (readonly [phrase: string, categories: readonly number[]])[];
  /** The lines with a condition on neighbouring words, which is not applied. */
  readonly conditionalLines: readonly number[];
}

const LARGEST_FILE = 16 * 2 ** 20;
const LONGEST_ENTRY = 200;
/** LIWC 2007's `<of>131/125` and `(02 134)125/464`. The number after the slash holds otherwise. */
const CONDITION = /(?:<[^<>]*>|\([\d ]*\))\d+(?:\/(\d+))?/g;

/**
 * Reads a LIWC `.dic` file.
 *
 * @example
 * const indexer = await createIndexer(english, { dictionary: await readLiwc("own.dic") });
 */
export async function readLiwc(path: string): Promise<LiwcDictionary> {
  return parseLiwc(await readText(path, LARGEST_FILE), path);
}

/**
 * Parses the text of a `.dic` file: numbered categories between two lines of `%`, then words with their numbers.
 *
 * @example
 * parseLiwc("%\n1\tjoy\n%\nhapp*\t1\n").entries; // [["happ*", [0]]]
 */
export function parseLiwc(text: string, source = "The dictionary"): LiwcDictionary {
  const positions = new Map<number, number>();
  const categories = new Set<string>();
  const entries: [string, number[]][] = [];
  const conditionalLines: number[] = [];
  let dividers = 0;
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const problem = (message: string): InputError =>
      new InputError(`${source}, line ${index + 1}: ${message}`);
    const line = typed.trim();
    if (line === "") continue;
    if (line === "%" && dividers < 2) dividers++;
    else if (dividers === 0) throw problem('a LIWC dictionary starts with a line that has only "%".');
    else if (dividers === 1) {
      // LIWC 2015 follows a name with its meaning in brackets.
      const [, number, label] = /^(\d+)\s+([^(\s][^(\t]*)/.exec(line) ?? [];
      if (!label)
        throw problem('expected a number and a name, as in "1 joy", or the "%" that ends the categories.');
      const name = label.trim().replace(/\s+/g, "_");
      if (positions.has(Number(number)))
        throw problem(`two categories have the number ${number}. Change one.`);
      if (categories.has(name)) throw problem(`two categories are called "${name}". Rename one.`);
      positions.set(Number(number), categories.size);
      categories.add(name);
    } else {
      if (line.length > 10 * LONGEST_ENTRY)
        throw problem(`longer than the limit of ${10 * LONGEST_ENTRY} characters.`);
      const plain = line.replace(CONDITION, "$1");
      const cells = plain.trim().split(/\s+/);
      // With tabs, a phrase may end in a number. Without them, the numbers at the end are categories.
      const length = plain.includes("\t")
        ? plain.split("\t")[0].trim().split(/\s+/).length
        : Math.max(1, cells.findLastIndex((cell) => !/^\d+$/.test(cell)) + 1);
      const phrase = cells.slice(0, length).join(" ");
      if (phrase.length > LONGEST_ENTRY)
        throw problem(`an entry is longer than the limit of ${LONGEST_ENTRY} characters.`);
      const isConditional = plain !== line || /\([\p{L}\d ]+\)/u.test(phrase);
      if (isConditional) conditionalLines.push(index + 1);
      else if (cells.length === length)
        throw problem(`"${phrase}" has no category. Put a category's number after it.`);
      const own = cells.slice(length).map((cell) => {
        const position = /^\d+$/.test(cell) ? positions.get(Number(cell)) : undefined;
        if (position === undefined)
          throw problem(`"${cell}" is not the number of a category between the "%" lines.`);
        return position;
      });
      if (!isConditional || plain !== line) entries.push([phrase, own]);
    }
  }
  if (categories.size === 0 || entries.length === 0) {
    throw new InputError(
      `${source}: has no ${categories.size === 0 ? "categories" : "words"}. A LIWC dictionary lists its categories between two lines of "%", and then its words.`,
    );
  }
  return { categories: [...categories], entries, conditionalLines };
}
