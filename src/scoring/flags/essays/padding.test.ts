import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadLanguage } from "../../../language/load.ts";
import { type Essay, withoutPadding } from "./padding.ts";

const english = await loadLanguage("en");
const hebrew = await loadLanguage("he");
const read = (text: string, language = english): Essay => ({ text, sentences: language.tokenize(text) });

const THESIS = "Our town should close its main street to cars on weekends.";
const AIR = "The air would be cleaner for everyone who lives there. Children with asthma could play outside.";
const SHOPS = "Shops would gain as well, since people on foot stop to look. A baker told me so last spring.";
const ESSAY = `${THESIS}\n\n${AIR}\n\n${SHOPS}`;

describe("withoutPadding", () => {
  it("gives back the original of any number of copies, however they are joined", () => {
    const originals = fc.constantFrom(
      read(ESSAY),
      read(ESSAY.slice(0, -1)),
      read(`<p>${THESIS}</p><p>${AIR}</p>`),
      read("I do not know"),
    );
    const joints = fc.array(fc.constantFrom("", " ", "\n", "\r\n", "\n\n"), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(originals, joints, (original, between) => {
        const text = original.text + between.map((joint) => joint + original.text).join("");
        expect(withoutPadding(read(text), english)).toEqual(original);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("works in Hebrew", () => {
    const text = "לדעתי צריך לסגור את הרחוב למכוניות.\nהאוויר יהיה נקי יותר";
    expect(withoutPadding(read(text + text, hebrew), hebrew)).toEqual(read(text, hebrew));
  });

  it("blanks a copied paragraph in the middle, and keeps the offsets of what follows", () => {
    const kept = withoutPadding(read(`${THESIS}\n${AIR}\n${AIR}\n${SHOPS}`), english);
    expect(kept).toEqual(read(`${THESIS}\n${AIR}\n${" ".repeat(AIR.length)}\n${SHOPS}`));
    expect(kept?.sentences.at(-1)?.paragraph).toBe(2);
  });

  it("takes out a lightly altered copy", () => {
    const altered = ESSAY.replace("main", "big")
      .replace("for everyone", "for all")
      .replace("stop", "do stop");
    expect(withoutPadding(read(`${ESSAY}\n${altered}`), english)?.text).toBe(ESSAY);
  });

  it("takes out a pasted prompt", () => {
    const prompt = "Write a letter to the mayor that says whether traffic should be banned from the centre.";
    expect(withoutPadding(read(`${ESSAY} ${prompt}`), english, english.tokenize(prompt))?.text).toBe(ESSAY);
  });

  it.each([ESSAY, `${ESSAY}\n\n${THESIS}`, "", " ", "papa"])("leaves %j alone", (text) => {
    expect(withoutPadding(read(text), english)).toBeUndefined();
  });

  it("only ever blanks or cuts", () => {
    const pieces = fc.constantFrom(THESIS, AIR, SHOPS, " ", "\n", '"', "...", "so so so so", "<p>");
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
        const text = parts.join("");
        const kept = withoutPadding(read(text), english)?.text ?? text;
        expect([...kept].every((letter, at) => letter === " " || letter === text[at])).toBe(true);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
