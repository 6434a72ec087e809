import { expect, test } from "vitest";
import { InputError } from "../files/input-error.ts";
import { loadLanguage } from "./load.ts";

test.each(["he-IL", "iw", "HE", "he_IL"])("%s is Hebrew", async (tag) => {
  expect(await loadLanguage(tag)).toBe(await loadLanguage("he"));
});

test.each(["", "Hebrew", "../en"])("%j is refused", async (tag) => {
  await expect(loadLanguage(tag)).rejects.toThrow(InputError);
});

test.each([
  ["en", "connect connected connecting connection"],
  ["en", "cell cells cell's"],
  ["de", "Zelle Zellen"],
  ["fr", "cellule cellules"],
  ["ru", "клетка клетки"],
  ["ar", "كتاب الكتاب والكتاب بالكتاب"],
  ["ar", "خلية الخليه"],
  ["tr", "hücre hücrelere HÜCRELER"],
  ["tr", "ATP ATP'nin"],
])("%s: %s share a stem", async (tag, text) => {
  const language = await loadLanguage(tag);
  const stem = language.stemmer();
  expect(new Set(language.tokenize(text)[0].words.map(({ form }) => stem(form))).size).toBe(1);
});

test.each([
  ["en", "the", "doesn’t", "less"],
  ["he", "שהם", "ואין", "שמן"],
  ["he", "לכן", "אינם", "שאלה"],
  ["de", "der", "keine", "Zelle"],
  ["ar", "إلى", "ليس", "دم"],
  ["tr", "İÇİN", "değil", "kan"],
])("%s: %s is a stop word, %s a negation and %s neither", async (tag, ...typed) => {
  const { tokenize, isStopWord, isNegation } = await loadLanguage(tag);
  const forms = tokenize(typed.join(" "))[0].words.map(({ form }) => form);
  expect(forms.map(isStopWord)).toEqual([true, false, false]);
  expect(forms.map(isNegation)).toEqual([false, true, false]);
});

test.each([
  ["de", "Zellen", "zell"],
  ["sw", "Seli", "seli"],
])("%s has one morpheme a word, with the stem as its lemma", async (tag, text, lemma) => {
  const analyze = await (await loadLanguage(tag)).analyzer();
  expect(analyze(text)[0].words[0].morphemes).toEqual([{ form: text.toLowerCase(), lemma }]);
});
