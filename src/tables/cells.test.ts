import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCell, readNumber } from "./cells.ts";

test.each([
  "1",
  "1.0",
  "1,0",
  " 1 ",
  "\u200f1",
  "'1",
  "١",
  "１．０",
  "TRUE",
  "Yes",
  "כן",
  "כֵּן",
  "✓",
  "✔️",
  "V",
])("%j is 1", (cell) => expect(parseCell(cell)).toMatchObject({ value: 1 }));

test.each(["0", "0.0", "-0", "FALSE", "no", "לא", "✗"])("%j is 0", (cell) => {
  expect(parseCell(cell)).toMatchObject({ value: 0 });
});

test.each(["", " ", "\u00a0\u200f"])("%j is empty", (cell) => expect(parseCell(cell).kind).toBe("empty"));

test.each(["-", "NA", "n/a", "#N/A", "Requires grading"])("%j is missing", (cell) => {
  expect(parseCell(cell).kind).toBe("missing");
});

test.each(["0x10", "Infinity", "1e999", "1 2", "1/2", "50%", "1.2.3", "constructor"])(
  "%j is invalid",
  (cell) => {
    expect(parseCell(cell).kind).toBe("invalid");
  },
);

test("any number reads back, with a point or a comma", () => {
  const property = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
    for (const cell of [String(value), String(value).replace(".", ",")]) {
      expect(parseCell(cell)).toMatchObject({ kind: "number", value: value + 0 });
    }
  });
  fc.assert(property, { seed: 1 });
});

test("readNumber names the place, and does not guess at thousands", () => {
  const read = (cell: string, max?: number): number | undefined =>
    readNumber({ source: "a.csv", columns: ["human"] }, { number: 4, cells: [cell] }, 0, max);
  expect([read("−2,5"), read("NA"), read(""), read("1,250", 6)]).toEqual([-2.5, undefined, undefined, 1.25]);
  expect(() => read("l")).toThrow('a.csv, row 4, column "human": "l" is not a number.');
  expect(() => read("1,250")).toThrow("could be 1.25 or 1250");
});
