import { createIndexer, type SemanticSpace } from "../../indices/index.ts";
import { loadLanguage } from "../../language/load.ts";

export type Measurer = (text: string, prompt?: string) => Float32Array;

/** Measures the named indices in their order. One that the language lacks is NaN. */
export async function createMeasurer(
  tag: string,
  names: readonly string[],
  space?: SemanticSpace,
): Promise<Measurer> {
  const indexer = await createIndexer(await loadLanguage(tag), { space });
  const places = names.map((name) => indexer.names.indexOf(name));
  return (text: string, prompt?: string): Float32Array => {
    const values = indexer.measure(text, prompt);
    return Float32Array.from(places, (place) => values[place] ?? Number.NaN);
  };
}

export interface Batch {
  readonly language: string;
  readonly names: readonly string[];
  readonly space?: SemanticSpace;
  readonly essays: readonly { readonly text: string; readonly prompt?: string }[];
}

export default async function measureBatch({
  language,
  names,
  space,
  essays,
}: Batch): Promise<Float32Array[]> {
  const measure = await createMeasurer(language, names, space);
  return essays.map(({ text, prompt }) => measure(text, prompt));
}
