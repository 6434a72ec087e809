import { expect, test } from "vitest";
import { loadLanguage } from "../load.ts";

const analyze = await (await loadLanguage("he")).analyzer();

test.each([
  ["פחות חמצן מגיע לתאים", 3, "ל/ל/ADP תאים/תא/NOUN"],
  ["וכשהשרירים עובדים", 0, "ו/ו/CCONJ כש/כש/SCONJ ה/ה/DET שרירים/שריר/NOUN"],
  ["הם דאגו לילדיהם", 2, "ל/ל/ADP ילדי/ילד/NOUN הם/הוא/PRON"],
  ["הגוף שלו חלש", 1, "של/של/ADP ו/הוא/PRON"],
  ["כדוריות הדם האדומות", 2, "ה/ה/DET אדומות/אדום/ADJ"],
  ["החמצן נקשר להמוגלובין", 2, "ל/ל/ADP המוגלובין/המוגלובין/NOUN"],
  ["התאים מפיקים אנרגיה", 1, "מפיקים/הפיק/VERB"],
  ["קשה להם להתאמץ", 2, "להתאמץ/התאמץ/VERB"],
  ["יש כ-20 תאים", 1, "כ/כ/ADV"],
  ["כמות הATP יורדת", 1, "ה/ה/DET"],
  ["<b>בַּדָּם</b> יש ברזל", 0, "ב/ב/ADP דם/דם/NOUN"],
])("%s, word %i", (text, index, expected) => {
  const { morphemes } = analyze(text)[0].words[index];
  expect(morphemes.map((m) => `${m.form}/${m.lemma}/${m.partOfSpeech}`).join(" ")).toBe(expected);
});
