import { expect, test } from "vitest";
import { findViolations } from "./layers.ts";

test.each([
  ["learn/a.ts", 'import { b } from "../metrics/b.ts";', 0],
  ["learn/a.ts", 'import { b } from "./b.ts"; import * as z from "zod";', 0],
  ["index.ts", 'export { b } from "./scoring/b.ts";', 0],
  ["learn/a.ts", 'import type { B } from "../scoring/b.ts";', 1],
  ["methods/fast/a.ts", 'await import("../../index.ts");', 1],
  ["cli/a.ts", 'import "../../bench/b.ts";', 1],
  ["stray/a.ts", "", 1],
])("%s with %s has %i violations", (path, source, count) => {
  expect(findViolations(path, source)).toHaveLength(count);
});
