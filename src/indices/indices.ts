import { InputError } from "../files/input-error.ts";
import { loadLanguage } from "../language/load.ts";
import { createRandom, shuffle } from "../learn/random.ts";
import type { Response } from "../rubric/response.ts";
import { languageOf } from "../rubric/rubric.ts";
import type { Rubric } from "../rubric/schema.ts";
import { INDICES } from "./catalogue.ts";
import { unwrap } from "./essay/unwrap.ts";
import { createIndexer, type Indexer } from "./indexer.ts";
import type { LiwcDictionary } from "./liwc.ts";
import { fitSemanticSpace } from "./space/fit.ts";

export interface IndicesOptions {
  /** Adds an index `liwc_<category>` for each of its categories. */
  readonly dictionary?: LiwcDictionary;
  /** For the semantic space. Default: 0. */
  readonly seed?: number;
  /** Takes the number of responses measured so far, now and then. */
  readonly onProgress?: (measured: number) => void;
}

export interface IndexTable {
  /** The indices that any of the responses' languages has. */
  readonly names: readonly string[];
  /** In input order. An index that is absent or undefined for a response is null. */
  readonly rows: readonly { id: string; item: string; values: Record<string, number | null> }[];
}

/** More essays than the semantic space would sample, were they of ordinary length. */
const SPACE_SAMPLE = 2000;
const PROGRESS_STEP = 200;

/**
 * Measures every index of each response, in a semantic space fitted on the responses themselves. A rubric
 * gives the items' languages and prompts; a language tag will do in its place.
 *
 * @example
 * const { rows } = await indices([{ id: "1", item: "ice", text: "Ice melts." }], "en");
 * rows[0].values.words; // 2
 */
export async function indices(
  responses: readonly Response[],
  rubric: Rubric | string,
  { dictionary, seed = 0, onProgress }: IndicesOptions = {},
): Promise<IndexTable> {
  const tags = responses.map(({ item }) => {
    if (typeof rubric === "string") return rubric;
    if (!Object.hasOwn(rubric.items, item)) throw new InputError(`The rubric has no item "${item}".`);
    return languageOf(rubric, item);
  });
  const indexers = new Map<string, Indexer>();
  for (const tag of new Set(tags)) {
    const language = await loadLanguage(tag);
    const sample = shuffle(
      responses.filter((_, at) => tags[at] === tag),
      createRandom(seed),
    ).slice(0, SPACE_SAMPLE);
    const space = fitSemanticSpace(
      sample.map(({ text }) => language.tokenize(unwrap(text))),
      language,
      seed,
    );
    indexers.set(tag, await createIndexer(language, { space, dictionary }));
  }
  const present = new Set([...indexers.values()].flatMap((indexer) => indexer.names));
  const names = [
    ...new Set([...INDICES.map(({ name }) => name).filter((name) => present.has(name)), ...present]),
  ];

  const blank = Object.fromEntries(names.map((name) => [name, null]));
  const rows = responses.map(({ id, item, text }, at) => {
    const indexer = indexers.get(tags[at]) as Indexer;
    const measured = indexer.measure(
      text,
      typeof rubric === "string" ? undefined : rubric.items[item].prompt,
    );
    const values: Record<string, number | null> = { ...blank };
    for (const [position, name] of indexer.names.entries()) {
      if (!Number.isNaN(measured[position])) values[name] = measured[position];
    }
    if ((at + 1) % PROGRESS_STEP === 0) onProgress?.(at + 1);
    return { id, item, values };
  });
  return { names, rows };
}
