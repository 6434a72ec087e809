import type { Flag } from "./flag.ts";
import { isInAnotherScript } from "./foreign.ts";
import type { Reading } from "./lexicon.ts";
import { relaxLimits } from "./limits.ts";
import { createMeasures } from "./measures.ts";
import type { Counts, Measures } from "./profile.ts";
import { isRepeated } from "./repeated.ts";

/**
 * Words in no order are a shuffled text if this share of them are function words, and otherwise a list.
 * The higher share holds when they measure as a list too.
 */
const PROSE_SHARE = { unlisted: 0.14, listed: 0.3 };

/** One flag at most, as each explains away the next: mashing is in no language, and a list has no order. */
function kindOf({ words }: Reading, measures: Measures, limits: Measures): Flag | undefined {
  if (isRepeated(words)) return "repeated";
  if (measures.gibberish > limits.gibberish) return "gibberish";
  if (measures.language > limits.language || isInAnotherScript(words)) return "language";
  const listed = measures.keywords > limits.keywords || measures.list > limits.list;
  if (measures.shuffled <= limits.shuffled) return listed ? "keywords" : undefined;
  const share = words.filter(({ role }) => role === "function").length / words.length;
  return share >= (listed ? PROSE_SHARE.listed : PROSE_SHARE.unlisted) ? "shuffled" : "keywords";
}

/** Makes a function that says in what way, if any, a text is not the class's prose. */
export function createJudge(
  counts: Counts,
  limits: Measures,
  novelty: number,
): (reading: Reading) => Flag | undefined {
  const measure = createMeasures(counts, novelty);
  const relaxed = relaxLimits(limits, novelty);
  return (reading) => kindOf(reading, measure(reading, 0), relaxed);
}
