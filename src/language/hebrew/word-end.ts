import { classAt, DIGIT, HEBREW, LETTER, MARK } from "../text/characters.ts";
import { plainSpelling } from "../text/normalize.ts";
import { PREFIXES } from "./letters.ts";

const GERSHAYIM = /(?:["״“”]|['׳’]{2})((?:[א-ת\ufb1d-\ufb4f]\p{M}{0,4}){1,5})(["״“”]|['׳’]{2})?/uy;
const INFLECTED_ACRONYM = /^.(?:ים|ות|ית|יות|יים|י)$/;
const GERESH = "'׳’`´";
const HYPHENS = "-־‐‑–";
/** With a geresh these letters write foreign sounds, as in ג'ל. */
const TAKES_GERESH = /[גזצץחת]$/;

/**
 * How many characters at `end` join the Hebrew letters before them to those after: the quote of an
 * acronym (צה"ל) or a geresh (ג'ל). A quote that opens after a prefix (ב"נשימה") joins nothing.
 */
export function hebrewJoiner(text: string, start: number, end: number): number {
  GERSHAYIM.lastIndex = end;
  const match = GERSHAYIM.exec(text);
  if (match) {
    const tail = plainSpelling(match[1] as string);
    const quoted = match[2] !== undefined && (tail.length > 1 || isPrefix(text, start, end));
    const joins = tail.length === 1 || (INFLECTED_ACRONYM.test(tail) && !isPrefix(text, start, end));
    return joins && !quoted ? (GERESH.includes(text[end] as string) ? 2 : 1) : 0;
  }
  const geresh = GERESH.includes(text[end] as string) && classAt(text, end + 1) & HEBREW;
  return geresh && !isPrefix(text, start, end) ? 1 : 0;
}

/** Whether the character at `end` is the geresh of an abbreviation (וכו') and not a closing quote. */
export function endsInGeresh(text: string, start: number, end: number): boolean {
  if (!GERESH.includes(text[end] as string) || text[end + 1] === text[end]) return false;
  if (classAt(text, end + 1) & (HEBREW | LETTER | MARK)) return false;
  const before = text.slice(Math.max(0, start - 60), start);
  const isOpen = /(?:^|[\s(])[ובלכמשה]{0,2}['׳‘’`][^\s'׳’][^'׳’]*$|['׳‘’`]$/.test(before);
  return !isOpen || (TAKES_GERESH.test(text.slice(start, end)) && end - start === 1);
}

/** Whether the character at `end` only ties a prefix to a foreign word or a number, as in ה-ATP. */
export function endsInPrefixHyphen(text: string, start: number, end: number): boolean {
  return (
    HYPHENS.includes(text[end] as string) &&
    (classAt(text, end + 1) & (LETTER | DIGIT)) !== 0 &&
    isPrefix(text, start, end)
  );
}

function isPrefix(text: string, start: number, end: number): boolean {
  return PREFIXES.test(plainSpelling(text.slice(start, end)));
}
