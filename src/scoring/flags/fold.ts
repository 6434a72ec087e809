const ASCII = /^[a-z0-9]*$/;
const PLAIN_HEBREW = /^[א-ת]*$/;
const FINALS = /[ךםןףץ]/g;
const DROPPED = /[\p{M}\p{Cf}'’"״׳ـ]/gu;
const VARIANTS = /[ßıىة]/g;
const BASES: Readonly<Record<string, string>> = { ß: "ss", ı: "i", ى: "ي", ة: "ه" };

/** Each Hebrew final letter comes just before its ordinary form in Unicode. */
function ordinaryForm(final: string): string {
  return String.fromCharCode(final.charCodeAt(0) + 1);
}

/**
 * Drops accents, quotes and Hebrew final forms from lower-case text. Our word lists and patterns meet
 * the words of every language, and each language normalises in its own way; folding both sides
 * makes them comparable.
 */
export function fold(text: string): string {
  if (ASCII.test(text)) return text;
  if (PLAIN_HEBREW.test(text)) return text.replace(FINALS, ordinaryForm);
  return text
    .normalize("NFKD")
    .replace(DROPPED, "")
    .replace(FINALS, ordinaryForm)
    .replace(VARIANTS, (letter) => BASES[letter])
    .normalize("NFC");
}

/** The folded words of a list that is separated by white space. */
export function foldedWords(list: string): string[] {
  return fold(list).trim().split(/\s+/);
}
