import { expect, test } from "vitest";
import { countSyllables } from "./syllables.ts";

test.each([
  [1, "the make makes walked while strength"],
  [2, "tables wanted lately going people boxes nation"],
  [3, "video idea computer usual"],
  [4, "information experience"],
])("%d in each of: %s", (count, words) => {
  for (const word of words.split(" ")) expect(countSyllables(word), word).toBe(count);
});
