const SPACE = /\s/;
/** Searching for a longer text can take quadratic time. */
const PROBE_LENGTH = 16;

/** The length of the shortest text that gives this one when it is written several times, or else its own. */
function periodOf(text: string): number {
  let period = text.length;
  let rest = text.length;
  // The number of copies divides the length, so only the length's prime factors need trying.
  for (let factor = 2; rest > 1; factor = factor * factor > rest ? rest : factor + 1) {
    for (; rest % factor === 0; rest /= factor) {
      if (text.startsWith(text.slice(period / factor, period))) period /= factor;
    }
  }
  return period;
}

/**
 * The first copy, if a text is several exact ones with any white space between them. Characters are compared
 * rather than words, since a copy that is pasted with no space joins its first word to the last one.
 */
export function firstCopy(text: string): string | undefined {
  const opening = /\S+/.exec(text);
  if (opening === null || !text.includes(opening[0].slice(0, PROBE_LENGTH), opening.index + 1))
    return undefined;
  const visible = text.replace(/\s+/g, "");
  let left = periodOf(visible);
  if (left === visible.length) return undefined;
  let end = 0;
  for (; left > 0; end++) if (!SPACE.test(text[end])) left--;
  // Part of one word, as in "papa", is no essay.
  return end < opening.index + opening[0].length ? undefined : text.slice(0, end);
}
