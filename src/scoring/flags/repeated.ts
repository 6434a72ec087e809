import type { Token } from "./lexicon.ts";

/** The share of an answer that must be one passage and its immediate copies. */
const COPIED_SHARE = 0.8;
/** The share of an answer's phrases that must have come before, when the copies are apart or altered. */
const ECHOED_SHARE = 0.55;
const FEWEST_ECHOES = 8;

/** The longest stretch in which each word equals the one `period` before it, with the first period. */
function longestCycle(words: readonly Token[], period: number): number {
  let longest = 0;
  let run = 0;
  for (let at = period; at < words.length; at++) {
    run = words[at].hash === words[at - period].hash ? run + 1 : 0;
    if (run >= period) longest = Math.max(longest, run + period);
  }
  return longest;
}

/** Whether a word is a shorter one typed three times or more without spaces. */
function isRunOn({ folded, role }: Token): boolean {
  if (folded.length < 12 || role !== "content") return false;
  const period = (folded + folded).indexOf(folded, 1);
  return period >= 3 && period * 3 <= folded.length;
}

/** Where each phrase was last seen, plus one, by hash. A collision only hides a repeat. */
const SHORT_TABLE = new Int32Array(512);

/** Whether an answer is mostly one word, sentence or passage over and over. */
export function isRepeated(words: readonly Token[]): boolean {
  const count = words.length;
  if (count === 1) return isRunOn(words[0]);
  if (count === 2) return false;
  // "1, 1, 2, 2" and "A B A B" can be answers.
  if (words.every(({ role, folded }) => role === "symbol" || folded === "a")) return false;

  const lastSeen = count <= 128 ? SHORT_TABLE.fill(0) : new Int32Array(2 ** Math.ceil(Math.log2(count * 4)));
  let echoes = 0;
  // Boyer and Moore's majority vote finds the distance at which most phrases recur.
  let period = 0;
  let votes = 0;
  for (let at = 2; at < count; at++) {
    const a = words[at - 2].hash;
    const b = words[at - 1].hash;
    const c = words[at].hash;
    const slot = ((Math.imul(a, 961) + Math.imul(b, 31) + c) >>> 3) & (lastSeen.length - 1);
    const before = lastSeen[slot] - 1;
    lastSeen[slot] = at + 1;
    if (
      before < 0 ||
      words[before].hash !== c ||
      words[before - 1].hash !== b ||
      words[before - 2].hash !== a
    ) {
      continue;
    }
    echoes++;
    if (votes === 0) period = at - before;
    votes += period === at - before ? 1 : -1;
  }
  if (echoes >= FEWEST_ECHOES && echoes >= ECHOED_SHARE * count) return true;
  // Phrases of three words do not show the repeats in a very short answer.
  const periods = count <= 6 ? [1, 2, 3] : echoes * 5 >= count ? [period, Math.floor(count / 2)] : [];
  return periods.some((length) => longestCycle(words, length) >= COPIED_SHARE * count);
}
