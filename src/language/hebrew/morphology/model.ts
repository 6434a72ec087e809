import { readFile } from "node:fs/promises";
import type { Vocabulary } from "../../language.ts";
import type { Lexicon } from "./lexicon.ts";
import { parseLexicon } from "./lexicon-file.ts";
import { countUsage } from "./usage.ts";
import { WEIGHT_COUNT } from "./weights.ts";
import type { Knowledge } from "./word-features.ts";

export interface Model {
  readonly lexicon: Lexicon;
  readonly weights: Int8Array;
}

/** Raise the version whenever features or rules change, since old weights would load but mean nothing. */
export const MODEL_FOLDER = new URL("../../../../data/hebrew-v1/", import.meta.url);
export const LEXICON_FILE = new URL("lexicon.tsv", MODEL_FOLDER);
export const WEIGHTS_FILE = new URL("weights.bin", MODEL_FOLDER);

export async function loadModel(): Promise<Model> {
  const [lexicon, weights] = await Promise.all([readFile(LEXICON_FILE), readFile(WEIGHTS_FILE)]);
  if (weights.length !== WEIGHT_COUNT)
    throw new Error(`${WEIGHTS_FILE} is damaged. Install Rubricate again.`);
  return {
    lexicon: parseLexicon(lexicon.toString()),
    weights: new Int8Array(weights.buffer, weights.byteOffset, weights.length),
  };
}

export function knowledgeOf(lexicon: Lexicon, vocabulary: Vocabulary = new Map()): Knowledge {
  return { lexicon, classUsage: countUsage(vocabulary) };
}
