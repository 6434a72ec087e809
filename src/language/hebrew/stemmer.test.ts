import { expect, test } from "vitest";
import { loadLanguage } from "../load.ts";

const hebrew = await loadLanguage("he");
const formsOf = (text: string): string[] => hebrew.tokenize(text)[0].words.map(({ form }) => form);
const vocabularyOf = (text: string): Map<string, number> => new Map(formsOf(text).map((form) => [form, 5]));

test.each([
  ["תא", "תא לתאים בתא התאים ובתאי"],
  ["המוגלובין", "המוגלובין ההמוגלובין להמוגלובין שההמוגלובין"],
  ["חמצן", "חמצן החמצן לחמצן וחמצן"],
  ["ריאה", "ריאה בריאות מהריאות"],
  ["בשר", "בשר הבשר"],
  ["כמות", "כמות וכמות הכמויות"],
  ["כלב", "כלב לכלב הכלבים"],
  ["ויסות", "ויסות וויסות הוויסות"],
  ["הגיע", "מגיע יגיע שמגיעים להגיע"],
  ["דנא", `דנא דנ"א הדנ״א`],
])("%s is the stem of %s", (expected, text) => {
  expect(new Set(formsOf(text).map(hebrew.stemmer(vocabularyOf(text))))).toEqual(new Set([expected]));
});

test.each([
  "היסטמין ההיסטמין להיסטמין",
  "ליפיד הליפיד ליפידים ובליפידים",
  "בילירובין הבילירובין לבילירובין",
  "לקטוז הלקטוז בלקטוז",
  "בקטריה הבקטריות לבקטריה",
])("the class's answers bring together %s, which no list has", (text) => {
  expect(new Set(formsOf(text).map(hebrew.stemmer(vocabularyOf(text)))).size).toBe(1);
});

test.each([
  ["אייפות", "עייפות"],
  ["המיתוכונדריה", "מיטוכונדריה"],
  ["לחדוריות", "כדוריות"],
  ["גלוכוז", "גלוקוז"],
  ["המוגלווין", "המוגלובין"],
  ["פוטושינתזה", "פוטוסינתזה"],
  ["היסתמין", "היסטמין"],
])("%s is read as the class's %s", (misspelled, common) => {
  const stem = hebrew.stemmer(vocabularyOf(common));
  expect(stem(formsOf(misspelled)[0])).toBe(stem(common));
});

test.each([
  ["עור", "אור"],
  ["קלה", "כלה"],
])("the real word %s is not read as %s", (rare, common) => {
  const stem = hebrew.stemmer(vocabularyOf(common));
  expect(stem(rare)).not.toBe(stem(common));
});

test.each(["atp", "3.5", "ה", "?"])("%s is its own stem", (form) => {
  expect(hebrew.stemmer()(form)).toBe(form);
});
