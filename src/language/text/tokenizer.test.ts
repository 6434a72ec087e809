import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countWords } from "../count-words.ts";
import { loadLanguage } from "../load.ts";
import { normalize } from "./normalize.ts";

/** Forms joined by spaces, and sentences by ` | `. */
async function read(tag: string, text: string): Promise<string> {
  const sentences = (await loadLanguage(tag)).tokenize(text);
  return sentences.map(({ words }) => words.map(({ form }) => form).join(" ")).join(" | ");
}

describe("markup is read as the text it shows", () => {
  test.each([
    ['<p dir="ltr" style="text-align: left;">Less <b>oxy</b>gen</p>', "less oxygen"],
    ["CO<sub>2</sub>&nbsp;&amp;\u00a0H&#8322;O caf&eacute; &#x41;", "co2 & h2o café a"],
    ["<ul><li>one</li><li>two</li></ul>three<br/>four", "one | two | three | four"],
    ["<p>one\ntwo</p>", "one two"],
    ["<tr><td>one</td><td>two</td></tr>", "one two"],
    ["<style>p { color: red }</style><!-- note -->one<o:p></o:p>", "one"],
    ['<img src="a.png" alt="a > b">one', "one"],
    ["&lt;b&gt;", "< b >"],
    ["a < b", "a < b"],
    ["x<y and z>w", "x < y and z > w"],
    ["a<b and c>d", "a < b and c > d"],
    ["R&D; AT&T", "r & d ; at & t"],
    ["<p>&nbsp;</p>\u200f", ""],
  ])("%s", async (text, expected) => expect(await read("en", text)).toBe(expected));
});

describe("Hebrew", () => {
  test.each([
    ["niqqud", "חַמְצָן בַּדָּם", "חמצן בדם"],
    ["bidi marks", "\u200fחמ\u200eצן \u202bבדם\u202c", "חמצן בדם"],
    ["presentation forms", "\ufb2aל\ufb4bם", "שלום"],
    ["maqaf", "דו־חמצני דו-חמצני", "דו - חמצני דו - חמצני"],
    ["acronyms", `צה״ל צה"ל צה''ל צה”ל ח"כים`, `צה"ל צה"ל צה"ל צה"ל ח"כים`],
    ["a quoted acronym", '"צה"ל"', '" צה"ל "'],
    ["a prefix and a quoted word", 'ב"נשימה" ה"דם"', 'ב " נשימה " ה " דם "'],
    ["a prefix and a quoted phrase", 'ל"תא עצב"', 'ל " תא עצב "'],
    ["geresh", "ג׳ל וכו' 'דם'", "ג'ל וכו' ' דם '"],
    ["a prefix and a term", "ה-ATP הATP ה־atp", "ה atp ה atp ה atp"],
    ["a prefix and a number", "ב-20 ב20", "ב 20 ב 20"],
    ["formulas", "CO₂ co2", "co2 co2"],
    ["no space after punctuation", "אין חמצן.לכן,אין אנרגיה", "אין חמצן . | לכן , אין אנרגיה"],
    ["misplaced final letters", "חםצן חמצנ", "חמצן חמצן"],
    ["a doubled vav", "ויסות וויסות", "ויסות ויסות"],
  ])("%s", async (_, text, expected) => expect(await read("he", text)).toBe(expected));
});

describe("other writing", () => {
  test.each([
    ["en", "don't don’t dont", "dont dont dont"],
    ["en", "It is 3.5,e.g. not 1,000.So?Yes", "it is 3.5 , eg not 1,000 . | so ? | yes"],
    [
      "en",
      'Dr. Lee said "no." Then... what?! (Why)',
      'dr . lee said " no . " | then ... | what ? ! | ( why )',
    ],
    ["en", "1. Heat it\n2. Wait", "1 . heat it | 2 . wait"],
    ["en", "cafe\u0301 café ﬁlter ＡＴＰ", "café café filter atp"],
    ["en", "good👍🏽job ❤️ 🇮🇱", "good 👍 job ❤ 🇮🇱"],
    ["fr", "l’oxygène n'arrive pas", "l oxygène n arrive pas"],
    ["ar", "الأُكْسُجِين الاكسـجين إلى ٣٥", "الاكسجين الاكسجين الي 35"],
    ["tr", "IŞIK İÇİN I\u0307yi", "ışık için iyi"],
    ["zh", "我们需要氧气。没有", "我们 需要 氧气 。 | 没有"],
    ["ja", "酸素が必要です", "酸素 が 必要 です"],
    ["th", "ฉันกินข้าว", "ฉัน กิน ข้าว"],
  ])("%s: %s", async (tag, text, expected) => expect(await read(tag, text)).toBe(expected));

  test("a long run without spaces is not cut inside a word", async () => {
    expect(await read("zh", `好${"我们需要氧气".repeat(200)}`)).toBe(`好${" 我们 需要 氧气".repeat(200)}`);
  });
});

test("offsets point into the text as typed", async () => {
  const text = "<p>\u200fחַמְצָן&nbsp;CO<sub>2</sub>x &#1488;ין</p>";
  const [{ words }] = (await loadLanguage("he")).tokenize(text);
  expect(words.map(({ start, end }) => text.slice(start, end))).toEqual([
    "חַמְצָן",
    "CO<sub>2</sub>x",
    "&#1488;ין",
  ]);
});

test.each(["A. B!\r\n\r\nC\nD", "<p>A. B!</p><p></p><div>C</div>D"])("paragraphs of %j", async (text) => {
  const sentences = (await loadLanguage("en")).tokenize(text);
  expect(sentences.map(({ paragraph }) => paragraph)).toEqual([0, 0, 1, 2]);
});

test("words and numbers are counted, and marks and emoji are not", async () => {
  expect(countWords("<p>Less O₂, 20% less — energy 👍</p>", await loadLanguage("en"))).toBe(5);
});

describe("for any text", () => {
  const pieces = [
    ..."אבהוןמaZ3₂.'\"-<>& \n\u05b8\u200f\u200d\ud83d氧é👍",
    "<b>",
    "</p>",
    "&amp;",
    "<!--",
    "don't",
  ];
  const texts = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }).map((list) => list.join("")),
    fc.string({ unit: "binary" }),
  );

  test.each(["he", "en", "fr"])(
    "%s words are in order, inside their sentence and never empty",
    async (tag) => {
      const language = await loadLanguage(tag);
      const analyze = await language.analyzer();
      const property = fc.property(texts, (text) => {
        const sentences = language.tokenize(text);
        let reached = 0;
        for (const sentence of sentences) {
          expect([sentence.start, sentence.end]).toEqual([
            sentence.words[0].start,
            sentence.words.at(-1)?.end,
          ]);
          for (const { start, end, form } of sentence.words) {
            expect(start >= reached && end > start && end <= text.length && form !== "").toBe(true);
            reached = end;
          }
        }
        const analyzed = analyze(text);
        expect(analyzed).toMatchObject(sentences);
        expect(analyzed.every(({ words }) => words.every(({ morphemes }) => morphemes.length > 0))).toBe(
          true,
        );
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
    },
  );

  test("the fast path gives the same form as full normalisation", async () => {
    const { tokenize } = await loadLanguage("he");
    const word = fc.string({ unit: fc.constantFrom(..."אוומםןנ"), minLength: 1 });
    fc.assert(
      fc.property(word, (typed) => tokenize(typed)[0].words[0].form === normalize(typed)),
      { seed: 1 },
    );
  });
});
