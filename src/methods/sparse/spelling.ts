import type { Vocabulary } from "../../language/language.ts";

const SHORTEST = 5;
const LONGEST = 30;
/** A word that more answers than this share is taken as meant. */
const MOST_SLIPS = 2;
/** A correction is more than this many times as common as the slip. */
const DOMINANCE = 3;

/** The word, and the word without each of its letters but the first, which slips seldom touch. */
function shortenings(word: string): string[] {
  const variants = [word];
  for (let at = 1; at < word.length; at++) variants.push(word.slice(0, at) + word.slice(at + 1));
  return variants;
}

/**
 * Reads a rare word as a common word of the class that is one slip away: a letter added, lost, changed or
 * moved. The class's own words know the subject's terms, in any language, which no dictionary does.
 */
export function createSpeller(vocabulary: Vocabulary): (form: string) => string {
  const isCorrectable = (word: string): boolean => word.length <= LONGEST && !/\d/.test(word);
  const commonest = new Map<string, { word: string; count: number }>();
  for (const [word, count] of vocabulary) {
    if (count <= DOMINANCE || word.length < SHORTEST - 1 || !isCorrectable(word)) continue;
    for (const variant of shortenings(word)) {
      if (count > (commonest.get(variant)?.count ?? 0)) commonest.set(variant, { word, count });
    }
  }
  return (form: string): string => {
    const count = vocabulary.get(form) ?? 1;
    if (count > MOST_SLIPS || form.length < SHORTEST || !isCorrectable(form)) return form;
    let best = { word: form, count: count * DOMINANCE };
    for (const variant of shortenings(form)) {
      const candidate = commonest.get(variant);
      if (candidate && candidate.count > best.count) best = candidate;
    }
    return best.word;
  };
}
