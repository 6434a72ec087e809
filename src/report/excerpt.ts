import type { Span } from "../language/language.ts";
import { findMarkup } from "../language/text/markup.ts";

/** A stretch of an answer as its reader sees it. */
export interface Piece {
  readonly text: string;
  readonly isEvidence: boolean;
}

/** A longer answer is shown in part. In characters, as is what stays on each side of evidence. */
const LONGEST = 700;
const CONTEXT = 110;

/** Cuts an answer at the edges of its evidence, whose offsets are into the typed text, markup and all. */
export function highlight(typed: string, evidence: readonly Span[]): Piece[] {
  const pieces: { text: string; isEvidence: boolean }[] = [];
  const add = (text: string, at: number): void => {
    const isEvidence = evidence.some(({ start, end }) => start <= at && at < end);
    const last = pieces.at(-1);
    if (last?.isEvidence === isEvidence) last.text += text;
    else if (text !== "") pieces.push({ text, isEvidence });
  };
  let at = 0;
  for (const { start, end, shows } of [...findMarkup(typed), { start: typed.length, end: 0, shows: "" }]) {
    for (; at < start; at++) add(typed[at], at);
    add(shows, start);
    at = end;
  }
  return pieces
    .map(({ text, isEvidence }, index) => {
      const start = index === 0 ? text.trimStart() : text;
      const trimmed = index === pieces.length - 1 ? start.trimEnd() : start;
      return { text: trimmed.replace(/\n\s+/g, "\n"), isEvidence };
    })
    .filter(({ text }) => text !== "");
}

/** A long answer's evidence with some words around it, or else its opening. Undefined if nothing need go. */
export function shorten(pieces: readonly Piece[]): Piece[] | undefined {
  if (pieces.reduce((sum, { text }) => sum + text.length, 0) <= LONGEST) return undefined;
  const room = pieces.length === 1 ? LONGEST / 2 : CONTEXT;
  const short = pieces.map(({ text, isEvidence }, at) => {
    if (text.length <= 2 * room) return { text, isEvidence };
    const head = isEvidence || at > 0 || pieces.length === 1 ? opening(text, room) : "";
    const tail = isEvidence || at < pieces.length - 1 ? ending(text, room) : "";
    return { text: `${head && `${head} `}[…]${tail && ` ${tail}`}`, isEvidence };
  });
  return short.some(({ text }, at) => text !== pieces[at].text) ? short : undefined;
}

// Both drop a word that the cut would split. In a script without spaces, they drop half a surrogate pair.

function opening(text: string, length: number): string {
  return text.slice(0, length).replace(/\s+\S{0,30}$|\p{Cs}$/u, "");
}

function ending(text: string, length: number): string {
  return text.slice(-length).replace(/^\S{0,30}\s+|^\p{Cs}/u, "");
}
