import { expect, test } from "vitest";
import { loadLanguage } from "../load.ts";

test.each([
  ["The mice were running.", "the/DET mouse/NOUN be/AUX run/VERB ./PUNCT"],
  ["The cells don’t grow", "the/DET cell/NOUN do/AUX+not/PART grow/VERB"],
  ["The cells dont grow", "the/DET cell/NOUN do/AUX+not/PART grow/VERB"],
  ["<p>It <b>grew</b> 5cm 👍 in 氧 days</p>", "it/PRON grow/VERB 5cm/NUM 👍/SYM in/ADP 氧/X day/NOUN"],
])("%s", async (text, expected) => {
  const [{ words }] = (await (await loadLanguage("en")).analyzer())(text);
  const found = words.map(({ morphemes }) => morphemes.map((m) => `${m.lemma}/${m.partOfSpeech}`).join("+"));
  expect(found.join(" ")).toBe(expected);
});
