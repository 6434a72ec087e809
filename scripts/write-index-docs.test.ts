import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGE, withCatalogue } from "./write-index-docs.ts";

test("docs/indices.md is up to date; if not, run `npx tsx scripts/write-index-docs.ts`", () => {
  const page = readFileSync(PAGE, "utf8");
  expect(page).toBe(withCatalogue(page));
});
