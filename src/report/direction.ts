import { type Content, html, type Markup } from "./markup.ts";

const RTL = "\\p{sc=Hebrew}\\p{sc=Arabic}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}\\p{sc=Adlam}";
const RTL_LETTER = new RegExp(`[${RTL}]`, "u");
const RTL_RUN = new RegExp(`([${RTL}](?:[${RTL}\\p{M}\\d _"'-]*[${RTL}\\p{M}])?)`, "u");
/** One stray control would end an isolate early, and reorder the text beside it. */
const CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** By the most words, since `dir="auto"` lays out a Hebrew sentence that opens with "ATP" left to right. */
export function directionOf(text: string): "ltr" | "rtl" {
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const rightToLeft = words.filter((word) => RTL_LETTER.test(word)).length;
  return rightToLeft > 0 && 2 * rightToLeft >= words.length ? "rtl" : "ltr";
}

/** The `dir` and `lang` of an element that holds a user's text. Without a language, its script decides. */
export function textAttributes(text: string, language?: string): Markup {
  const direction = directionOf(text);
  const byScript = /\p{sc=Hebrew}/u.test(text) ? "he" : /\p{sc=Arabic}/u.test(text) ? "ar" : undefined;
  const tag = language ?? (direction === "rtl" ? byScript : undefined);
  return html`dir="${direction}"${tag !== undefined && html` lang="${tag}"`}`;
}

/** A user's name for something, which cannot reorder its neighbours. */
export function named(text: string): Markup {
  // Names such as oxygen_in_cells have no space to wrap at.
  const pieces = text.replace(CONTROLS, "").split(/(?<=_)(?=\p{L})/u);
  return html`<bdi ${textAttributes(text)}>${pieces.map((piece, at) => [at > 0 && html`<wbr>`, piece])}</bdi>`;
}

/** An English sentence that may quote users' names. */
export function prose(text: string): Content {
  return text
    .replace(CONTROLS, "")
    .split(RTL_RUN)
    .map((piece, at) => (at % 2 === 1 ? named(piece) : piece));
}

/** The same as `named`, where no element can go: in an attribute, a page's title or SVG text. */
export function isolated(text: string): string {
  const plain = text.replace(CONTROLS, "");
  if (!RTL_LETTER.test(plain)) return plain;
  return `${directionOf(plain) === "rtl" ? "\u2067" : "\u2066"}${plain}\u2069`;
}
