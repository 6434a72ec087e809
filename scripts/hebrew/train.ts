// Trains the Hebrew model: npx tsx scripts/hebrew/train.ts DATA_FOLDER [--held-out]
// With --held-out it writes nothing, and reports on a third of the treebank's documents that it sets aside.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { hebrewAnalyzer } from "../../src/language/hebrew/analyzer.ts";
import { formatLexicon } from "../../src/language/hebrew/morphology/lexicon-file.ts";
import { LEXICON_FILE, MODEL_FOLDER, WEIGHTS_FILE } from "../../src/language/hebrew/morphology/model.ts";
import { createTokenizer } from "../../src/language/text/tokenizer.ts";
import { agreementWith } from "./agreement.ts";
import { fitModel, foldsOf, lookUpIn } from "./fit.ts";
import { parseTreebank } from "./treebank.ts";
import { ownWords, unimorphWords } from "./word-lists.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { "held-out": { type: "boolean" } },
});
if (positionals.length !== 1) {
  console.error("Give the data folder: the one that holds hebrew-morphology/.");
  process.exit(2);
}

const read = (name: string): string => readFileSync(join(positionals[0], "hebrew-morphology", name), "utf8");
const treebank = parseTreebank(read("knesset.conllu"));
const words = [...ownWords(), ...unimorphWords(read("unimorph.tsv"))];
const plainText = read("wikipedia-sentences.txt");

if (values["held-out"]) {
  const [heldOut, ...others] = foldsOf(treebank, 3);
  const { entries, weights } = fitModel({ treebank: others.flat(), words, plainText });
  console.log(
    agreementWith(heldOut, hebrewAnalyzer({ lexicon: lookUpIn(entries), weights }, createTokenizer())),
  );
} else {
  const { entries, weights } = fitModel({ treebank, words, plainText });
  mkdirSync(MODEL_FOLDER, { recursive: true });
  writeFileSync(LEXICON_FILE, formatLexicon(entries));
  writeFileSync(WEIGHTS_FILE, weights);
}
