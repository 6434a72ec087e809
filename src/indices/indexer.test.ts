import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../language/load.ts";
import { createIndexer, fitSemanticSpace, INDICES, type IndexerOptions, parseLiwc } from "./index.ts";

async function reader(tag: string, options?: IndexerOptions) {
  const { names, measure } = await createIndexer(await loadLanguage(tag), options);
  return (text: string, prompt?: string) => {
    const values = measure(text, prompt);
    return Object.fromEntries(names.map((name, at) => [name, values[at]]));
  };
}
const language = await loadLanguage("en");
const TEXTS = [
  "Cats purr softly.",
  "Cats purr loudly.",
  "Cats purr.",
  "Cars honk now.",
  "Cars honk twice.",
  "Cars honk.",
];
const space = fitSemanticSpace(
  TEXTS.map((text) => language.tokenize(text)),
  language,
  0,
);
const english = await reader("en", { space });
const hebrew = await reader("he");

test("names are readable and unique, and English has them all", () => {
  const names = INDICES.map(({ name }) => name);
  expect(names.length).toBeGreaterThanOrEqual(150);
  for (const name of names) expect(name).toMatch(/^[a-z]+(_[a-z]+)*$/);
  expect(Object.keys(english(""))).toEqual(names);
});

test("what a language lacks is absent", async () => {
  const [german, arabic] = [(await reader("de"))("Das Eis schmilzt."), (await reader("ar"))("الثلج يذوب.")];
  expect(german).toMatchObject({ words: 3, capitalised_sentences: 1 });
  expect(german).not.toHaveProperty("nouns");
  expect(arabic).not.toHaveProperty("capitalised_sentences");
  expect(hebrew("")).not.toHaveProperty("misspellings");
  expect(hebrew("")).not.toHaveProperty("lsa_givenness");
});

describe("values worked by hand", () => {
  const CAT = "The cat sat. The cat ran home.\n\nDogs bark.";
  test.each<[string, string, number]>([
    [CAT, "words", 9],
    [CAT, "sentences", 3],
    [CAT, "paragraphs", 2],
    [CAT, "sentence_length_sd", 1],
    [CAT, "word_length", 30 / 9],
    [CAT, "type_token_ratio", 7 / 9],
    [CAT, "bigram_variety", 7 / 8],
    [CAT, "sentence_word_overlap", 2 / 7],
    [CAT, "sentence_noun_links", 1 / 2],
    [CAT, "repeated_openings", 1 / 2],
    [CAT, "flesch_reading_ease", 206.835 - 1.015 * 3 - 84.6],
    [CAT, "introduction_body_overlap", 1 / 2],
    ["Cats purr. Cats purr. Cars honk.", "lsa_adjacent_sentences", 1 / 2],
    ["Cats purr. Cats purr. Cars honk.", "lsa_all_sentences", 1 / 3],
    ["Cats purr. Cars honk. Cats purr.", "lsa_givenness", Math.SQRT1_2 / 2],
    ["We left because it rained.", "causal_connectives", 200],
    ["We left because it rained.", "dependent_clause_share", 1 / 2],
    ["We left and they stayed.", "t_unit_length", 2.5],
    ["We left early, they stayed.", "run_ons", 200],
    ["We left early, but they stayed.", "run_ons", 0],
    ["Because it rained. We left.", "fragments", 1 / 2],
    ["The cake was eaten.", "passives", 250],
    ["She walked. He sang. They like it.", "tense_repetition", 1 / 2],
    ["For example, I worry.", "example_phrases", 250],
    ["For example, I worried.", "anxiety_words", 250],
    ["I beleive that @CAPS1 and Zorblax don't recieve colour.", "misspellings", 2],
    ["Dear @CAPS1, hello @LOCATION2.", "words", 4],
    ["i dont know. We left.", "missing_apostrophes", 200],
    ["i dont know. We left.", "capitalised_sentences", 1 / 2],
    ["The water and the oxygen.", "word_length", 20 / 5],
  ])("%j has %s %d", (text, name, expected) => {
    expect(english(text)[name]).toBeCloseTo(expected, 5);
  });

  test("relevance needs a prompt", () => {
    const text = "Schools should ban phones today. Cats purr.";
    expect(english(text).prompt_coverage).toBeNaN();
    expect(english(text, "Schools should ban phones, says a teacher.")).toMatchObject({
      prompt_coverage: 3 / 5,
      prompt_copying: 4 / 7,
    });
  });

  test("word meanings come from the table", () => {
    expect(english("The dog ate a banana.").concreteness).toBeGreaterThan(0.9);
    expect(english("The idea is a theory.").concreteness).toBeLessThan(0.4);
    expect(english("An ephemeral cat.").rare_words).toBe(1);
  });

  test("Hebrew is read through its prefixes", () => {
    expect(hebrew("הילד אכל תפוח. ולכן לילד יש כוח בבוקר.")).toMatchObject({
      words: 8,
      sentence_noun_links: 1,
      causal_connectives: 125,
      time_words: 125,
    });
  });

  test("a dictionary's most specific entry wins", async () => {
    const dictionary = parseLiwc("%\n1\tjoy\n2\tevent\n%\nhapp*\t1\nhappen*\t2\nkind of\t2\n");
    expect((await reader("en", { dictionary }))("Happy things kind of happened.")).toMatchObject({
      liwc_joy: 20,
      liwc_event: 40,
    });
  });
});

test("a blank text has no words, and no rates", () => {
  expect(english(" ... ")).toMatchObject({ words: 0, paragraphs: 0, nouns: Number.NaN, mtld: Number.NaN });
});

test("any text gives values that are never infinite, whatever was measured before", async () => {
  const piece = fc.oneof(
    fc.constantFrom("cats", "Don't", "because", "constructor", "ולכן", "@CAPS1", ".", ",", "\n", "<b>"),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  );
  const texts = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(" "));
  const other = await reader("en", { space });
  fc.assert(
    fc.property(texts, texts, (text, before) => {
      other(before, text);
      expect(other(text, before)).toEqual(english(text, before));
      expect(
        Object.values(english(text))
          .concat(Object.values(hebrew(text)))
          .map(Math.abs),
      ).not.toContain(Infinity);
    }),
    { seed: 1, numRuns: 60 },
  );
});
