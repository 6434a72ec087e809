import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { agreementWith } from "../scripts/hebrew/agreement.ts";
import { parseTreebank } from "../scripts/hebrew/treebank.ts";
import { countWords } from "../src/language/count-words.ts";
import { loadLanguage } from "../src/language/load.ts";
import { table } from "./markdown.ts";
import type { Bench } from "./tasks.ts";

/** Measures the shipped Hebrew model on Wikipedia sentences that it was not trained on. */
export async function measureMorphology({ data }: Bench): Promise<string> {
  const gold = parseTreebank(await readFile(join(data, "hebrew-morphology", "wiki-dev.conllu"), "utf8"));
  const hebrew = await loadLanguage("he");
  const agreement = agreementWith(gold, await hebrew.analyzer());
  const words = gold.reduce((sum, { text }) => sum + countWords(text, hebrew), 0);
  const analyze = await hebrew.analyzer();
  const started = performance.now();
  for (const { text } of gold) analyze(text);
  const wordsPerSecond = (1000 * words) / (performance.now() - started);
  const scores = [agreement.morphemes, agreement.partsOfSpeech, agreement.baseForms];
  return table([
    ["Morphemes", "With part of speech", "Base forms", "Words a second"],
    [
      ...scores.map((score) => score.toFixed(3)),
      (Math.round(wordsPerSecond / 1000) * 1000).toLocaleString("en"),
    ],
  ]);
}
