import { expect, test } from "vitest";
import { parseRubric } from "../rubric/parse.ts";
import { createTotaller } from "./total.ts";

const categories = {
  a: {},
  b: { weight: 2 },
  c: { scale: { min: 1, max: 4 } },
  wrong: { misconception: true, weight: 1.5 },
};

test.each([
  ["a weighted sum", {}, {}, [1, 1, 3, 0], 6],
  ["less a misconception", {}, {}, [1, 1, 3, 1], 4.5],
  ["never below an empty answer's", {}, {}, [1, 0, 1, 1], 1],
  ["the item's own weights", {}, { weights: { b: 0, c: 10 } }, [1, 1, 2, 0], 21],
  ["stretched to a range", { total: { max: 5 } }, {}, [1, 0, 2, 0], 1.67],
  ["the range's top", { total: { min: 40, max: 100 } }, {}, [1, 1, 4, 0], 100],
  ["the range's bottom", { total: { min: 40, max: 100 } }, {}, [0, 0, 1, 0], 40],
  ["the item's own range", { total: { max: 5 } }, { total: { max: 12 } }, [0, 1, 1, 0], 4],
  ["2.5 rounded to the even step", { total: { max: 5, step: 1 } }, {}, [1, 1, 1, 0], 2],
  ["3.5 rounded to the even step", { total: { max: 7, step: 1 } }, {}, [1, 1, 1, 0], 4],
])("%s", (_, top, item, values, total) => {
  const rubric = parseRubric({
    language: "en",
    categories,
    items: { q: { categories: Object.keys(categories), ...item } },
    ...top,
  });
  expect(createTotaller(rubric, "q")(values)).toBe(total);
});
