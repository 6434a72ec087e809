// What a character is to the tokenizer, as bits, so that one `|` a character describes a whole word.
export const SPACE = 1;
export const LINE_BREAK = 2;
export const SYMBOL = 4;
export const DIGIT = 8;
/** A letter of any script that has no bit of its own. */
export const LETTER = 16;
export const HEBREW = 32;
/** A letter of a script that is written without spaces between words. */
export const UNSPACED = 64;
/** Belongs to the character before it: an accent, a vowel point, a joiner. */
export const MARK = 128;
/** Normalising may change it. A word with none of these is its own form. */
export const IRREGULAR = 256;
/** ך ם ן ף ץ */
export const FINAL = 512;
/** כ מ נ פ צ */
export const MEDIAL = 1024;
export const ALPHANUMERIC = DIGIT | LETTER | HEBREW | UNSPACED;

const RULES: readonly (readonly [RegExp, number])[] = [
  [/[a-z]/, LETTER],
  [/[0-9]/, DIGIT],
  [/[ךםןףץ]/, HEBREW | FINAL],
  [/[כמנפצ]/, HEBREW | MEDIAL],
  [/[א-ת]/, HEBREW],
  [/[\n\v\f\r\u0085\u2028\u2029]/, LINE_BREAK],
  [/[\s\p{Cc}]/u, SPACE],
  [/[\p{M}\p{Cf}\p{Emoji_Modifier}\u0640]/u, MARK | IRREGULAR],
  [/[ʼʻ]/, SYMBOL],
  [/\p{N}/u, DIGIT | IRREGULAR],
  [/[^\p{L}]/u, SYMBOL],
  [/\p{sc=Hebrew}/u, HEBREW | IRREGULAR],
  [
    /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u,
    UNSPACED | IRREGULAR,
  ],
];

// Filled as characters are met: classifying all of them would slow every start-up.
const known = new Uint16Array(0x20000);

/** The bits of a code point. */
export function classOf(code: number): number {
  return known[code] || classify(code);
}

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  const bits = RULES.find(([pattern]) => pattern.test(character))?.[1] ?? LETTER | IRREGULAR;
  if (code < known.length) known[code] = bits;
  return bits;
}

/** The bits of the character at an offset. Beyond either end of the text there is space. */
export function classAt(text: string, offset: number): number {
  return offset >= 0 && offset < text.length ? classOf(text.codePointAt(offset) as number) : SPACE;
}
