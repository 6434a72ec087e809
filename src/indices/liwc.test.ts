import { expect, test } from "vitest";
import { parseLiwc } from "./liwc.ts";

test.each([
  "%\n1\tjoy\n2\tother\n%\nhapp*\t1\t2\nkind of\t2\n",
  "\r\n%\t\t\r\n01\tjoy (Joy)\r\n\t02\tother\r\n%\r\n\r\nhapp*\t01\t02\t\t\r\nkind of\t02",
  "%\n1 joy\n2 other\n%\nhapp*  1 2\nkind of 2",
])("reads %j", (text) => {
  expect(parseLiwc(text)).toEqual({
    categories: ["joy", "other"],
    entries: [
      ["happ*", [0, 1]],
      ["kind of", [1]],
    ],
    conditionalLines: [],
  });
});

test("a condition gives way to its default, and is reported", () => {
  const { entries, conditionalLines } = parseLiwc(
    "%\n1\ta\n2\tb\n%\nkind\t<of>1/2\nlike\t(01 02)1/2\t1\n(i) like\t1",
  );
  expect(entries).toEqual([
    ["kind", [1]],
    ["like", [1, 0]],
  ]);
  expect(conditionalLines).toEqual([5, 6, 7]);
});

test.each([
  ["happy\t1", "line 1: a LIWC dictionary starts"],
  ["%\n1\tjoy\nhappy\t1", "line 3: expected a number and a name"],
  ["%\n1\tjoy\n1\tfear", "line 3: two categories have the number 1"],
  ["%\n1\tjoy\n%\nhappy\t7", 'line 4: "7" is not the number of a category'],
  ["%\n1\tjoy\n%\nhappy", 'line 4: "happy" has no category'],
  ["", "has no categories"],
])("refuses %j", (text, message) => {
  expect(() => parseLiwc(text)).toThrow(message);
});
