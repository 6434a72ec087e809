import type { Sentence, Span, Word } from "../language.ts";
import { findMarkup, type Replacement } from "./markup.ts";

/**
 * The text that a reader sees: without tags, entities and invisible characters.
 *
 * @example
 * shownText("CO<sub>2</sub> &amp; water"); // "CO2 & water"
 */
export function shownText(typed: string): string {
  return replace(typed, findMarkup(typed));
}

/** Lets `read` work on the text that a reader sees, and points its offsets back into the typed text. */
export function readShown<W extends Word>(
  typed: string,
  read: (shown: string) => Sentence<W>[],
): Sentence<W>[] {
  const markup = findMarkup(typed);
  if (markup.length === 0) return read(typed);
  const shown = replace(typed, markup);
  const starts = new Int32Array(shown.length);
  const ends = new Int32Array(shown.length);
  let from = 0;
  let to = 0;
  for (const { start, end, shows } of [...markup, { start: typed.length, end: typed.length, shows: "" }]) {
    while (from < start) {
      starts[to] = from;
      ends[to++] = ++from;
    }
    starts.fill(start, to, to + shows.length);
    ends.fill(end, to, to + shows.length);
    to += shows.length;
    from = end;
  }
  const locate = <S extends Span>(span: S): S => ({
    ...span,
    start: starts[span.start],
    end: ends[span.end - 1],
  });
  return read(shown).map((sentence) => ({ ...locate(sentence), words: sentence.words.map(locate) }));
}

function replace(typed: string, markup: readonly Replacement[]): string {
  let shown = "";
  let from = 0;
  for (const { start, end, shows } of markup) {
    shown += typed.slice(from, start) + shows;
    from = end;
  }
  return shown + typed.slice(from);
}
