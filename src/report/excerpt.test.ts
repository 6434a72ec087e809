import { expect, test } from "vitest";
import { highlight, shorten } from "./excerpt.ts";

const spanOf = (text, part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
const show = (pieces) => pieces.map(({ text, isEvidence }) => (isEvidence ? `{${text}}` : text)).join("");

test.each([
  ["less oxygen gets in", ["gets in", "less"], "{less} oxygen {gets in}"],
  ["less oxygen gets in", ["less oxygen", "oxygen gets"], "{less oxygen gets} in"],
  [
    "<p>More&nbsp;CO<sub>2</sub> &amp; acid</p><p>Tired</p>",
    ["CO<sub>2", "acid"],
    "More\u00a0{CO2} & {acid}\nTired",
  ],
  ["😀 a < b, \u200fפחות חמצן", ["חמצן"], "😀 a < b, פחות {חמצן}"],
  ["<p></p>", [], ""],
])("%s with evidence %j", (typed, parts, shown) => {
  expect(
    show(
      highlight(
        typed,
        parts.map((part) => spanOf(typed, part)),
      ),
    ),
  ).toBe(shown);
});

test("a short answer stays whole", () => {
  expect(shorten(highlight("word ".repeat(100), []))).toBeUndefined();
});

test("an essay keeps its evidence, with whole words around it", () => {
  const filler = "filler ".repeat(300);
  const essay = `${filler}first ${filler}second ${filler}`;
  const shown = show(shorten(highlight(essay, [spanOf(essay, "second"), spanOf(essay, "first")])));
  expect(shown.replace(/(filler ){5,20}/g, "~")).toBe("[…] ~{first} ~[…] ~{second} ~[…]");
});

test("an essay without evidence or spaces keeps its opening, in whole characters", () => {
  expect(show(shorten(highlight(`a${"𠮷".repeat(900)}`, [])))).toMatch(/^a𠮷+ \[…\]$/u);
});
