import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../language/load.ts";
import { parseRubric } from "../../rubric/parse.ts";
import type { RubricInput } from "../../rubric/schema.ts";
import { MESSAGE_NAMES, type MessageName, PLACEHOLDERS } from "../../rubric/strategy-messages.ts";
import { casesOf, essayOf, KITS } from "./cases.test-support.ts";
import { createStrategist } from "./index.ts";
import { ENGLISH } from "./messages/english.ts";
import { HEBREW } from "./messages/hebrew.ts";
import type { IndexPull } from "./pulls.ts";
import { WEAKNESSES } from "./weaknesses.ts";

type Extra = Partial<RubricInput>;

function rubricOf(language: string, extra: Extra = {}, item: object = {}) {
  const prompt = KITS[language as "en" | "he"]?.prompt;
  const items = { essay: { kind: "essay", prompt, categories: ["score"], ...item } };
  return parseRubric({ language, categories: { score: {} }, items, ...extra });
}

async function adviser(tag: string, extra?: Extra, item?: object) {
  const language = await loadLanguage(tag);
  const strategist = createStrategist(rubricOf(tag, extra, item), "essay", language);
  return (text: string, pulls?: IndexPull[]) =>
    strategist({ text, sentences: language.tokenize(text) }, pulls);
}

const only = (...kept: MessageName[]): Extra => ({
  strategies: Object.fromEntries(
    MESSAGE_NAMES.filter((name) => !kept.includes(name)).map((name) => [name, false]),
  ),
});
const asHtml = (text: string): string =>
  text
    .split("\n\n")
    .map((paragraph) => `<p class="a">${paragraph.replace(/ (\S+) /, " <b>$1</b>&nbsp;")}</p>`)
    .join("\n");

describe.each(["en", "he"] as const)("in %s", (tag) => {
  const cases = casesOf(KITS[tag]);
  const sound = essayOf(...KITS[tag].parts);

  test.each(Object.entries(cases))(
    "%s is said of the weak text and not of the mended one",
    async (key, given) => {
      const name = key as MessageName;
      const advise = await adviser(tag, only(name));
      const points = advise(given.weak);
      expect(points).toMatchObject([{ strategy: WEAKNESSES[name].strategy }]);
      const [{ text, start, end }] = points;
      expect(text).not.toMatch(/[{}]|undefined/);
      expect(given.weak.slice(start, end).startsWith(given.at ?? "")).toBe(true);
      expect(advise(given.mended)).toEqual([]);
      expect(advise(asHtml(given.weak)).map((point) => point.text)).toEqual([text]);
      expect(advise(asHtml(given.mended))).toEqual([]);
    },
  );

  test("a sound essay gets one suggestion that finds no fault, and a weak one does not get it", async () => {
    const advise = await adviser(tag);
    const lead = (tag === "en" ? ENGLISH : HEBREW).reread.slice(0, 20);
    expect(advise(sound)).toMatchObject([{ strategy: "ideas", text: expect.stringMatching(/room|מקום/) }]);
    expect(advise(sound, [{ index: "words", weight: 1 }])).toMatchObject([
      { strategy: "revising", text: expect.stringContaining(lead) },
    ]);
    expect(JSON.stringify(advise(cases.thin_paragraph.weak))).not.toContain(lead);
  });

  test("a title, a signature, wrapped lines or lost breaks change nothing", async () => {
    const advise = await adviser(tag, { strategies: { one_more_point: false } });
    const texts = (text: string) => advise(text).map((point) => point.text);
    const [title, name] =
      tag === "en" ? ["No more homework!", "Sincerely,\nAnn Lee"] : ["די לשיעורים!", "בברכה,\nנועה"];
    expect(texts(essayOf(title, sound, name))).toEqual(texts(sound));
    expect(texts(sound.replace(/(?=.{61})(.{1,60}) /g, "$1\n"))).toEqual(texts(sound));
    expect(texts(sound.replaceAll("\n\n", " "))).toEqual(texts(sound));
    const blocks = await adviser(tag, only("one_block"));
    expect(blocks(cases.one_block.mended.replaceAll("\n\n", "    "))).toEqual([]);
  });

  test("any text gets distinct strategies, within the limit, that quote their own place", async () => {
    const strategies = Object.fromEntries(MESSAGE_NAMES.map((name) => [name, "{quote}"]));
    const advise = await adviser(tag, { strategies, feedback: { limit: 8 } });
    const pieces = Object.values(cases).flatMap(({ weak }) => weak.split(/(?<=\.)\s+/));
    const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom("\n", "\n\n", "?", "😀", "7"));
    const property = fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (parts) => {
      const text = parts.join(" ");
      const points = advise(text);
      expect(new Set(points.map(({ strategy }) => strategy)).size).toBe(points.length);
      for (const { text: quote, start, end, strategy } of points) {
        expect(0 <= start && start < end && end <= text.length).toBe(true);
        const place = strategy === "word_choice" ? text : text.slice(start, end);
        expect(place.replace(/\s+/g, " ")).toContain(quote.replaceAll("…", ""));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test("every built-in message uses exactly its placeholders", () => {
  for (const name of MESSAGE_NAMES) {
    for (const messages of [ENGLISH, HEBREW]) {
      expect(messages[name].match(/(?<=\{)\w+/g)?.sort()).toEqual([...PLACEHOLDERS[name]].sort());
    }
  }
});

test("the docs give every message as it is", () => {
  const docs = readFileSync("docs/strategies.md", "utf8");
  for (const name of MESSAGE_NAMES) expect(docs).toContain(`| \`${name}\` | ${ENGLISH[name]} |`);
});

test("a story is not asked for reasons, evidence, objections or a summary", async () => {
  const advise = await adviser(
    "en",
    only("no_reasons", "no_examples", "one_sided", "no_closing", "thin_paragraph"),
  );
  const scene =
    "The line was long and we were cold. Dad said we should wait. I had no gloves. It was dark when the gate opened.";
  expect(advise(essayOf(scene, "Then the rain came down.", ...Array(10).fill(scene)))).toEqual([]);
});

test("a text without words gets nothing, and a huge word or text gets a short message", async () => {
  const advise = await adviser("en");
  for (const text of ["", " \n", "<p></p>", "?!"]) expect(advise(text)).toEqual([]);
  for (const text of ["a".repeat(5000), "so it goes on and\n".repeat(10_000), "It is. ".repeat(10_000)]) {
    expect(advise(text)[0].text.length).toBeLessThan(400);
  }
});

describe("order", () => {
  const { reply, parts, vague } = KITS.en;
  const text = `${reply} ${parts[0]} ${vague}`;
  const strategiesOf = async (pulls?: IndexPull[], item?: object) =>
    (await adviser("en", {}, item))(text, pulls).map(({ strategy }) => strategy);

  test("without a model, global problems come first, up to the item's limit", async () => {
    expect(await strategiesOf()).toEqual(["ideas", "introduction"]);
    expect(await strategiesOf([], { feedback: { limit: 1 } })).toEqual(["ideas"]);
    expect(await strategiesOf([], { feedback: { limit: 0 } })).toEqual([]);
  });

  test("a sound but brief essay is asked for more first, if its length lowered its score", async () => {
    const points = (await adviser("en"))(casesOf(KITS.en).thin_paragraph.weak, [
      { index: "words", weight: -1 },
    ]);
    expect(points.map(({ strategy }) => strategy)).toEqual(["ideas", "body"]);
  });

  test("what pulled the score down comes first, if it is true of the text", async () => {
    expect(await strategiesOf([{ index: "mtld", weight: -1 }])).toEqual(["word_choice", "ideas"]);
    expect(await strategiesOf([{ index: "mtld", weight: 1 }])).toEqual(["ideas", "introduction"]);
    expect(
      await strategiesOf([
        { index: "paragraphs", weight: -1 },
        { index: "unknown", weight: -9 },
      ]),
    ).toEqual(["ideas", "introduction"]);
  });
});

describe("a rubric's own messages", () => {
  test("the item's beats the rubric's, which beats ours in its own language only", async () => {
    const strategies = { short: { en: "Only {count}: {quote}" } };
    expect((await adviser("en", { strategies }))("No {count} way")[0].text).toBe("Only 3: No {count} way");
    expect((await adviser("he", { strategies }))("אין מצב")[0].text).toContain("החיבור עדיין קצר");
    expect((await adviser("en", { strategies }, { strategies: { short: "More!" } }))("No")[0].text).toBe(
      "More!",
    );
  });

  test("another language gets the neutral checks that the rubric has words for", async () => {
    const text = "Oui, je pense que oui.";
    expect((await adviser("fr"))(text)).toEqual([]);
    const advise = await adviser("fr", { strategies: { short: { fr: "{count} mots" }, bare_reply: "Non" } });
    expect(advise(text).map((point) => point.text)).toEqual(["5 mots"]);
  });

  test("an unknown name or placeholder is an error with its place", () => {
    expect(() => rubricOf("en", { strategies: { shrot: "x" } as object })).toThrow(/strategies\.shrot: /);
    expect(() => rubricOf("en", {}, { strategies: { reread: { he: "{count}" } } })).toThrow(
      "items.essay.strategies.reread.he: {count} is not among this message's placeholders ({quote}).",
    );
  });
});
