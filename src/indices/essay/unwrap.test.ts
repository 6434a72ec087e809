import { expect, test } from "vitest";
import { unwrap } from "./unwrap.ts";

const LINES = [
  "Schools should start later because the",
  "pupils who sleep well also learn more",
  "in class.",
];

test.each(["\n", "\r\n"])("wrapped lines are joined, and offsets kept (%j)", (newline) => {
  const [wrapped, joined] = [LINES.join(newline), LINES.join(" ".repeat(newline.length))];
  for (const gap of [newline, newline + newline])
    expect(unwrap(wrapped + gap + wrapped)).toBe(joined + gap + joined);
});

test.each([
  "Schools should start later in the day.\nPupils who sleep well also learn more.\nSo let us all sleep a little longer.",
  `${"a long paragraph ".repeat(20)}\n`.repeat(3),
  "Dear Principal,\nSchools should start later in the day.\nSincerely,\nA pupil",
])("a paragraph on each line is left alone", (text) => {
  expect(unwrap(text)).toBe(text);
});
