import { hashText } from "../../hash.ts";
import { mix } from "./hash.ts";
import { derivedBit, type Entry, type Lexicon, listedBit, OPEN_TAGS, TAGS } from "./lexicon.ts";
import type { Reading } from "./readings.ts";
import { keyOf } from "./spelling.ts";
import { highestLevel, levelAt, merge, SLOTS, slotOf, slotsSeen, type Usage, withoutSlot } from "./usage.ts";
import type { FeatureSink } from "./weights.ts";

/** What a word is judged against: the shipped lexicon, and the usage in the class's own answers. */
export interface Knowledge {
  readonly lexicon: Lexicon;
  readonly classUsage: ReadonlyMap<string, Usage>;
}

/** What all the readings that take off the same prefixes have in common. */
export interface Division {
  readonly rest: string;
  readonly prefixes: number;
  readonly lastPrefix: number;
  readonly entry: Entry;
  readonly usage: Usage;
  readonly shape: number;
  /** Which other inflections of the rest occur in plain text. */
  readonly family: number;
}

const INFLECTION = /(?<=..)(?:ימ|ות|[הת])$/;
const FAMILY_ENDINGS = ["", "ה", "ת", "ימ", "ות", "י", "ו"];
/** Letters that patterns and affixes are made of. Any other letter belongs to the root. */
const SERVILE = "אהוימנת'\"";

export function divide(word: string, prefixLength: number, { lexicon, classUsage }: Knowledge): Division {
  const rest = word.slice(prefixLength);
  const key = keyOf(rest);
  const slot = slotOf(word.slice(0, prefixLength));
  const entry = lexicon(key);
  // The class's vocabulary holds this very word, which is no evidence of how it divides.
  const usage = merge(entry.usage, withoutSlot(classUsage.get(key) ?? 0, slot));
  const trunk = key.replace(INFLECTION, "");
  let family = 0;
  for (const ending of FAMILY_ENDINGS) {
    const relative = trunk + ending;
    family = family * 2 + (relative !== key && (lexicon(relative).usage || classUsage.has(relative)) ? 1 : 0);
  }
  let shape = 0;
  for (let at = 0; at < rest.length; at++) shape = mix(shape, SERVILE.indexOf(rest[at]));
  return { rest, prefixes: hashText(word, 0, prefixLength), lastPrefix: slot, entry, usage, shape, family };
}

/** Evidence for a division, whatever the part of speech. */
export function divisionFeatures(sink: FeatureSink, division: Division): void {
  const { rest, prefixes, lastPrefix, usage, shape, family } = division;
  const others = withoutSlot(usage, lastPrefix);
  const divided = Math.min(lastPrefix, 1);
  sink.add(1, prefixes, hashText(rest, 0, 1));
  sink.add(2, lastPrefix, hashText(rest, 0, 2));
  sink.add(3, divided, hashText(rest, 0, 3));
  sink.add(4, lastPrefix, Math.min(rest.length, 9));
  sink.add(5, lastPrefix, slotsSeen(usage));
  sink.add(6, divided, slotsSeen(others));
  sink.add(7, lastPrefix, highestLevel(others) * 8 + levelAt(usage, lastPrefix));
  sink.add(8, mix(divided, hashText(rest, 0, 1)), slotsSeen(others) & 0o1111);
  sink.add(9, divided, shape);
  sink.add(10, divided, Math.min(family, 1) * 8 + highestLevel(others));
  for (let slot = 0; slot < SLOTS; slot++) sink.add(11, slot * 2 + divided, levelAt(others, slot));
}

/** Evidence for a part of speech after a division, whatever the base form. */
export function tagFeatures(sink: FeatureSink, division: Division, tag: number): void {
  const { rest, prefixes, lastPrefix, entry, usage, shape, family } = division;
  const { length } = rest;
  sink.add(20, tag, prefixes);
  sink.add(21, tag * 8 + lastPrefix, 0);
  sink.add(22, tag, hashText(rest, 0, 1));
  sink.add(23, tag, hashText(rest, 0, 2));
  sink.add(24, tag, hashText(rest, length - 1));
  sink.add(25, tag, hashText(rest, length - 2));
  sink.add(26, tag, hashText(rest, length - 3));
  sink.add(27, tag, shape);
  sink.add(28, tag, Math.min(length, 9));
  sink.add(29, tag, slotsSeen(usage));
  sink.add(30, tag, family);
  sink.add(31, tag * 8 + lastPrefix, Math.min(family, 1));
  sink.add(32, tag, levelAt(usage, 0) * 8 + levelAt(usage, 1));
  sink.add(33, tag, entry.baseFormOf);
  sink.add(34, tag, rest.includes('"') ? 2 : rest.includes("'") ? 1 : 0);
}

/** The part of speech, told apart by whether a pronoun follows. */
export function tagCode({ tag, suffixLength }: Reading): number {
  return TAGS.indexOf(tag) * 2 + Math.min(suffixLength, 1);
}

/** 0 for a guess, 1 for a derivable base form, 2 for a listed one, and 3 more when the form is listed. */
export function familiarity({ tag, base, listed }: Reading): number {
  const bits = OPEN_TAGS.includes(tag) ? base.baseFormOf : 0;
  return (listed ? 3 : 0) + (bits & listedBit(tag) ? 2 : bits & derivedBit(tag) ? 1 : 0);
}

/** Evidence for one reading. */
export function readingFeatures(
  sink: FeatureSink,
  division: Division,
  reading: Reading,
  knowledge: Knowledge,
): void {
  const { rest, lastPrefix, entry, shape, family } = division;
  const { lemma, rule, inflection, base, listed, suffixLength } = reading;
  const tag = tagCode(reading);
  const known = familiarity(reading);
  const kind = tag * 8 + known;
  const unchanged = lemma === rest;
  const usage = unchanged ? division.usage : base.usage | slotsSeen(knowledge.classUsage.get(lemma) ?? 0);
  const ending = mix(inflection, hashText(rest, rest.length - suffixLength));
  sink.add(40, kind, 0);
  sink.add(41, known, lastPrefix);
  sink.add(42, known, Math.min(lemma.length, 6));
  sink.add(43, rule, 0);
  sink.add(44, rule, known);
  sink.add(45, ending, 0);
  sink.add(46, ending, known);
  sink.add(47, ending, lastPrefix);
  sink.add(48, rule, shape);
  sink.add(49, rule, family);
  sink.add(50, rule, hashText(lemma, lemma.length - 2));
  sink.add(51, rule, Math.min(highestLevel(usage), 2));
  sink.add(52, kind * 2 + Number(unchanged), highestLevel(usage));
  sink.add(53, tag * 2 + Number(unchanged), slotsSeen(usage));
  sink.add(54, tag, base.baseFormOf);
  sink.add(55, tag, mix(hashText(lemma, lemma.length - 1), Math.min(lemma.length, 6)));
  if (known >= 2) sink.add(56, tag, hashText(keyOf(lemma)));
  if (!listed) return;
  const total = entry.readings.reduce((sum, { count }) => sum + count, 0);
  const level = Math.min(32 - Math.clz32(listed.count), 6);
  sink.add(57, level, Math.round((4 * listed.count) / (total || 1)));
  sink.add(58, level, Math.min(lastPrefix, 1));
  sink.add(59, mix(tag, division.prefixes), hashText(keyOf(rest)));
}
