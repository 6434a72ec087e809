import { expect, test } from "vitest";
import { toConllu } from "./conllu.ts";
import { loadLanguage } from "./load.ts";

async function conllu(tag: string, text: string): Promise<string> {
  return toConllu(text, (await (await loadLanguage(tag)).analyzer())(text), 7);
}

test("a word of several morphemes is a multiword token", async () => {
  expect(await conllu("he", "החמצן בדם. זהו")).toBe(
    [
      "# sent_id = 7",
      "# text = החמצן בדם. זהו",
      "1-2 החמצן _ _ _ _ _ _ _ _",
      "1 ה ה DET _ _ _ _ _ _",
      "2 חמצן חמצן NOUN _ _ _ _ _ _",
      "3-4 בדם _ _ _ _ _ _ _ SpaceAfter=No",
      "3 ב ב ADP _ _ _ _ _ _",
      "4 דם דם NOUN _ _ _ _ _ _",
      "5 . . PUNCT _ _ _ _ _ _",
      "6 זהו זהו PRON _ _ _ _ _ SentenceStart=Yes",
      "\n",
    ]
      .map((line) => (line.startsWith("#") ? line : line.replaceAll(" ", "\t")))
      .join("\n"),
  );
});

test.each([
  ["he", "בצה״ל ובצה''ל", "בצה״ל ב צה״ל ובצה''ל ו ב צה''ל"],
  ["he", "ה־ATP והוויסות", "ה ־ ATP והוויסות ו ה וויסות"],
  ["he", "בַּדָּם", "בַּדָּם בַּ דָּם"],
  ["en", "<p>CO<sub>2</sub>\tDoesn’t</p>", "CO2 Doesn’t Does n’t"],
  ["de", "Die Zellen", "Die Zellen"],
])("%s: the forms of %s are as typed", async (tag, text, expected) => {
  const rows = (await conllu(tag, text)).split("\n").filter((line) => /^\d/.test(line));
  expect(rows.map((row) => row.split("\t")[1]).join(" ")).toBe(expected);
});

test("a text that shows nothing has no block", async () => {
  expect(await conllu("he", " <br> ")).toBe("");
});
