import { expect, test } from "vitest";
import { createSpeller } from "./spelling.ts";

const spell = createSpeller(
  new Map([
    ["vinegar", 40],
    ["המוגלובין", 30],
    ["excrete", 9],
    ["excreta", 5],
    ["water", 50],
  ]),
);

test.each([
  ["viniger", "viniger"],
  ["vineger", "vinegar"],
  ["vinegra", "vinegar"],
  ["vinnegar", "vinegar"],
  ["המוגלבין", "המוגלובין"],
  ["excreta", "excreta"],
  ["later", "later"],
])("%s is read as %s", (typed, meant) => {
  expect(spell(typed)).toBe(meant);
});
