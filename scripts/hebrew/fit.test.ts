import { expect, test } from "vitest";
import { hebrewAnalyzer } from "../../src/language/hebrew/analyzer.ts";
import { createTokenizer } from "../../src/language/text/tokenizer.ts";
import { agreementWith } from "./agreement.ts";
import { fitModel, lookUpIn } from "./fit.ts";
import { parseTreebank } from "./treebank.ts";

const sentence = (id: number, rows: string): string =>
  `# sent_id = ${id}.doc\n# text = הדם זורם\n${rows.replaceAll(" ", "\t").replaceAll(",", "\n")}\n\n`;
const RIGHT = "1-2 הדם _ _,1 ה ה DET,2 דם דם NOUN,3 זורם זרם VERB";
const treebank = parseTreebank([1, 2, 3, 4, 5].map((id) => sentence(id, RIGHT)).join(""));
const sources = { treebank, words: [], plainText: "דם בדם" };
const { entries, weights } = fitModel(sources);
const analyze = hebrewAnalyzer({ lexicon: lookUpIn(entries), weights }, createTokenizer());

test("the model learns its treebank", () => {
  expect(agreementWith(treebank, analyze)).toEqual({ morphemes: 1, partsOfSpeech: 1, baseForms: 1 });
});

test("the same sources give the same weights", () => {
  expect(Buffer.compare(Buffer.from(fitModel(sources).weights), Buffer.from(weights))).toBe(0);
});

test("agreement is twice the shared morphemes over all morphemes", () => {
  const other = parseTreebank(sentence(1, "1 הדם הדם NOUN,2 זורם זרם ADJ"));
  expect(agreementWith(other, analyze)).toEqual({ morphemes: 2 / 5, partsOfSpeech: 0, baseForms: 2 / 5 });
});
