import fc from "fast-check";
import { expect, test } from "vitest";
import { TAGS, UNKNOWN } from "./lexicon.ts";
import { formatLexicon, parseLexicon } from "./lexicon-file.ts";

test("a lexicon reads back as it was written, and knows no other word", () => {
  const key = fc.string({ unit: fc.constantFrom(...'אבג"'), minLength: 1, maxLength: 4 });
  const reading = fc.record({
    tag: fc.constantFrom(...TAGS),
    lemma: key,
    suffixLength: fc.nat(2),
    count: fc.nat(99),
  });
  const entry = fc.record({ usage: fc.nat(0o777777), baseFormOf: fc.nat(1023), readings: fc.array(reading) });
  const property = fc.property(fc.array(fc.tuple(key, entry)), key, (pairs, other) => {
    const entries = new Map(pairs);
    const lexicon = parseLexicon(formatLexicon(entries));
    for (const word of [...entries.keys(), other])
      expect(lexicon(word)).toEqual(entries.get(word) ?? UNKNOWN);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
