import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { agreementWith, type MorphologyAgreement } from "../scripts/hebrew/agreement.ts";
import { parseTreebank } from "../scripts/hebrew/treebank.ts";
import { countWords } from "../src/language/count-words.ts";
import { loadLanguage } from "../src/language/load.ts";

export interface MorphologyFigures extends MorphologyAgreement {
  /** Of a fresh analyzer, which has seen none of the words. */
  readonly wordsPerSecond: number;
}

/** Measures the shipped Hebrew model on Wikipedia sentences that it was not trained on. */
export async function measureMorphology(dataFolder: string): Promise<MorphologyFigures> {
  const gold = parseTreebank(
    await readFile(join(dataFolder, "hebrew-morphology", "wiki-dev.conllu"), "utf8"),
  );
  const hebrew = await loadLanguage("he");
  const agreement = agreementWith(gold, await hebrew.analyzer());
  const words = gold.reduce((sum, { text }) => sum + countWords(text, hebrew), 0);
  const analyze = await hebrew.analyzer();
  const started = performance.now();
  for (const { text } of gold) analyze(text);
  return { ...agreement, wordsPerSecond: (1000 * words) / (performance.now() - started) };
}
