import { hashText } from "../../hash.ts";
import { mix } from "./hash.ts";
import { TAGS, type Tag } from "./lexicon.ts";
import type { Reading } from "./readings.ts";
import { keyOf } from "./spelling.ts";
import type { FeatureSink } from "./weights.ts";
import { familiarity, tagCode } from "./word-features.ts";

/** What a word shows to the words around it. */
export interface Neighbour {
  readonly word: number;
  readonly lemma: number;
  readonly tag: number;
  /** The last prefix, or 0. */
  readonly prefix: number;
  /** The first prefix, or else the tag: what the word before it meets. */
  readonly front: number;
  readonly inflection: number;
  readonly known: number;
}

export function neighbourOf(word: string, reading: Reading): Neighbour {
  const { prefixLength, lemma, inflection } = reading;
  const tag = tagCode(reading);
  return {
    word: hashText(keyOf(word)),
    lemma: hashText(keyOf(lemma)),
    tag,
    prefix: prefixLength ? word.charCodeAt(prefixLength - 1) : 0,
    front: prefixLength ? word.charCodeAt(0) : tag,
    inflection,
    known: Math.min(familiarity(reading), 2),
  };
}

/** A number, a foreign word or a mark. Only marks are told apart by their spelling. */
export function fixedNeighbour(form: string, tag: Tag): Neighbour {
  const word = hashText(tag === "PUNCT" || tag === "ADP" ? form : tag);
  const code = TAGS.indexOf(tag) * 2;
  return { word, lemma: word, tag: code, prefix: 0, front: code, inflection: word, known: 2 };
}

const EDGE = fixedNeighbour("", "PUNCT");

/**
 * Evidence for reading the word at `index` as `self`. The neighbours before it have been decided, and
 * those after it are guesses made out of context.
 */
export function contextFeatures(
  sink: FeatureSink,
  self: Neighbour,
  sentence: readonly Neighbour[],
  index: number,
): void {
  const earlier = sentence[index - 2] ?? EDGE;
  const before = sentence[index - 1] ?? EDGE;
  const after = sentence[index + 1] ?? EDGE;
  const later = sentence[index + 2] ?? EDGE;
  const { tag, front, prefix, inflection, lemma, known } = self;
  const prefixedTag = mix(tag, prefix);
  const prefixedBefore = mix(before.tag, before.prefix);
  const prefixedAfter = mix(after.tag, after.front);
  sink.add(70, front, before.tag);
  sink.add(71, front, before.lemma);
  sink.add(72, tag, before.word);
  sink.add(73, prefixedTag, before.tag);
  sink.add(74, prefixedTag, prefixedBefore);
  sink.add(75, prefixedTag, mix(before.tag, before.inflection));
  sink.add(76, mix(tag, inflection), mix(before.tag, before.inflection));
  sink.add(77, mix(tag, front), mix(before.tag, earlier.tag));
  sink.add(78, tag * 4 + known, mix(before.tag, before.known));
  sink.add(79, tag, after.word);
  sink.add(80, tag, after.front);
  sink.add(81, prefixedTag, prefixedAfter);
  sink.add(82, mix(tag, inflection), after.front);
  sink.add(83, mix(tag, inflection), mix(after.tag, after.inflection));
  sink.add(84, tag * 4 + known, mix(after.tag, after.known));
  sink.add(85, mix(tag, front), mix(before.tag, after.front));
  sink.add(86, tag, mix(after.front, later.front));
  if (known < 2) return;
  sink.add(87, mix(tag, lemma), before.tag);
  sink.add(88, mix(tag, lemma), after.front);
  sink.add(89, mix(tag, lemma), before.lemma);
  sink.add(90, mix(tag, lemma), after.lemma);
  sink.add(91, mix(tag, lemma), prefix);
}
