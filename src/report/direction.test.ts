import { expect, test } from "vitest";
import { directionOf, isolated, named, prose } from "./direction.ts";
import { html } from "./markup.ts";

test.each([
  ["ATP נוצר בנשימה", "rtl"],
  ["أكسجين أقل", "rtl"],
  ["חמצן means oxygen here", "ltr"],
  ["123", "ltr"],
])("%s runs %s", (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});

test("a name cannot end its own isolate or override its neighbours", () => {
  expect(String(named("\u2069\u202eחמצן"))).toBe('<bdi dir="rtl" lang="he">חמצן</bdi>');
  expect(isolated("\u2069\u202eחמצן 2")).toBe("\u2067חמצן 2\u2069");
});

test("a name within an English sentence is set apart from the number after it", () => {
  expect(String(html`${prose("In مدرسة النور, 3 rows")}`)).toBe(
    'In <bdi dir="rtl" lang="ar">مدرسة النور</bdi>, 3 rows',
  );
});
