import { endsInGeresh, endsInPrefixHyphen, hebrewJoiner } from "../hebrew/word-end.ts";
import type { Word } from "../language.ts";
import * as characters from "./characters.ts";
import { normalizer } from "./normalize.ts";
import type { Orthography } from "./orthography.ts";

// Local constants are folded into the hot loop; imported ones are loaded at each use.
const { ALPHANUMERIC, DIGIT, FINAL, HEBREW, IRREGULAR, LETTER, MARK, MEDIAL, SYMBOL, UNSPACED } = characters;
const { classAt, classOf } = characters;

/** Longer runs are cut, since Unicode normalisation, `Intl.Segmenter` and stemmers are quadratic. */
const LONGEST_RUN = 256;
const VAV = 0x5d5;
const APOSTROPHES = "'’‘ʼʻ`´";
const INITIALS = /(?:\.\p{L}(?![\p{L}\p{N}'’])){1,8}\.?/uy;
const EMOJI = /\p{RI}{2}|\p{ExtPict}(?:[\p{M}\p{EMod}]|\u200d\p{ExtPict}){0,16}/uy;

let segmenter: Intl.Segmenter | undefined;

/** Adds to `words` what starts at `start`, a visible character with these bits, and returns its end. */
export type WordReader = (text: string, start: number, bits: number, words: Word[]) => number;

/** Makes the function that finds where a word ends and what its form is. */
export function wordReader(orthography: Orthography): WordReader {
  const normalize = normalizer(orthography);

  function readSymbol(text: string, start: number, words: Word[]): number {
    const code = text.codePointAt(start) as number;
    let end = start + (code > 0xffff ? 2 : 1);
    EMOJI.lastIndex = start;
    if (code > 0x7f && EMOJI.test(text)) end = EMOJI.lastIndex;
    else if (code === 0x2e || code === 0x2d) {
      while (end < text.length && text.charCodeAt(end) === code) end++;
    } else if (code === 0x27 && text[end] === "'") end++;
    const typed = text.slice(start, Math.min(end, start + LONGEST_RUN));
    const isPlain = code < 0x60 && code !== 0x27;
    words.push({ start, end, form: isPlain ? typed : normalize(typed) || typed, kind: "punctuation" });
    return end;
  }

  function readUnspaced(text: string, start: number, end: number, words: Word[]): number {
    segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
    const segments = [...segmenter.segment(text.slice(start, end))];
    // A run that was cut may end in half a word, which is read again with what follows.
    if (end - start >= LONGEST_RUN && segments.length > 1) segments.pop();
    let at = start;
    for (const { segment } of segments) {
      words.push({ start: at, end: at + segment.length, form: normalize(segment) || segment, kind: "word" });
      at += segment.length;
    }
    return at;
  }

  /** How many characters at `end` are inside a word although they are not letters. */
  function joiner(text: string, start: number, end: number, last: number): number {
    if (last & HEBREW) return hebrewJoiner(text, start, end);
    const character = text[end] as string;
    const next = classAt(text, end + 1);
    if (last & next & DIGIT) return ".,:٫".includes(character) && !(classAt(text, start) & LETTER) ? 1 : 0;
    return next & LETTER && APOSTROPHES.includes(character) && !orthography.elides ? 1 : 0;
  }

  return (text, start, first, words) => {
    if (first & SYMBOL) return readSymbol(text, start, words);
    // A change of script ends a word, which parts the prefix from the term in הATP.
    const accepted = MARK | (first & (HEBREW | UNSPACED) || LETTER | DIGIT);
    const limit = Math.min(text.length, start + LONGEST_RUN);
    let end = start;
    let inner = 0;
    let last = 0;
    let next = 0;
    let previousCode = 0;
    while (end < limit) {
      let code = text.charCodeAt(end);
      if (code >= 0xd800) code = text.codePointAt(end) as number;
      next = classOf(code);
      if (next & accepted) {
        if (code === VAV && previousCode === VAV) inner |= IRREGULAR;
        previousCode = code;
        inner |= last;
        last = next & MARK ? last | IRREGULAR : next;
        end += code > 0xffff ? 2 : 1;
        continue;
      }
      if (!(next & SYMBOL) || first & UNSPACED || !(classAt(text, end + 1) & (ALPHANUMERIC | SYMBOL))) break;
      const length = joiner(text, start, end, last);
      if (length === 0) break;
      inner |= IRREGULAR;
      end += length;
    }
    if (first & UNSPACED) return readUnspaced(text, start, end, words);

    let typed = text.slice(start, end);
    if (next & SYMBOL && end < limit) {
      INITIALS.lastIndex = end;
      if (end - start === 1 && !(first & DIGIT) && INITIALS.test(text)) {
        end = INITIALS.lastIndex;
        typed = text.slice(start, end).replaceAll(".", "");
        inner |= IRREGULAR;
      } else if (first & HEBREW) {
        if (endsInPrefixHyphen(text, start, end)) end++;
        else if (endsInGeresh(text, start, end)) {
          typed = text.slice(start, ++end);
          inner |= IRREGULAR;
        }
      } else if (orthography.elides && APOSTROPHES.includes(text[end] as string)) {
        if (classAt(text, end + 1) & LETTER) end++;
      }
    }
    const isPlain = !(inner & (IRREGULAR | FINAL)) && !(last & (IRREGULAR | MEDIAL));
    const kind = (inner | last) & (LETTER | HEBREW) ? "word" : "number";
    words.push({ start, end, form: isPlain ? typed : normalize(typed) || typed, kind });
    return end;
  };
}
