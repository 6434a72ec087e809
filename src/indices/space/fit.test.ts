import { expect, test } from "vitest";
import { loadLanguage } from "../../language/load.ts";
import { createRandom } from "../../learn/random.ts";
import { fitSemanticSpace } from "./fit.ts";
import { semanticSpaceSchema } from "./semantic-space.ts";
import { singularVectors } from "./svd.ts";

const english = await loadLanguage("en");
const spaceOf = (texts: string[]) =>
  fitSemanticSpace(
    texts.map((text) => english.tokenize(text)),
    english,
    3,
  );
const TEXTS = ["Cats purr.", "A cat sleeps.", "", "The cat eats.", "Zelda hid.", "Zelda hid.", "Zelda hid."];

test("the singular vectors of [[2, 1], [1, 2]] are the diagonals", () => {
  const rows = [
    [2, 1],
    [1, 2],
  ].map((values) => ({ columns: Int32Array.of(0, 1), values: Float64Array.from(values) }));
  const [first, second] = singularVectors(rows, 2, 2, createRandom(1));
  expect(first[0] * first[1]).toBeCloseTo(0.5, 8);
  expect(second[0] * second[1]).toBeCloseTo(-0.5, 8);
});

test("only words of several different essays are kept", () => {
  expect(spaceOf(TEXTS).words).toEqual(["cat"]);
});

test.each([0, 1, 3, 7])("%d essays give a valid space, the same each time", (count) => {
  const space = spaceOf(TEXTS.slice(0, count));
  expect(semanticSpaceSchema.parse(space)).toEqual(spaceOf(TEXTS.slice(0, count)));
  expect(space.vectors.every(Number.isFinite)).toBe(true);
});

test("a space with too few numbers is refused", () => {
  expect(semanticSpaceSchema.safeParse({ ...spaceOf(TEXTS), dimensions: 5 }).success).toBe(false);
});
