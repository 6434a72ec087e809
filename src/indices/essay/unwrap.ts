/** The narrowest and widest pages that a text may have been wrapped to, in characters. */
const NARROWEST = 30;
const WIDEST = 160;
/** A line is full if it would pass this share of the width with the next word. Fonts are proportional. */
const FULL = 0.85;
const SENTENCE_END = /[.!?:…؟。]["'”’)\]]*$/;
const NEW_BLOCK = /^(?:\t| {2}|\s*(?:[-*•]|\d{1,2}[.)])\s)/;

/**
 * Turns the line breaks inside the paragraphs of a hard-wrapped text into spaces. Offsets stay the same.
 * A text is hard-wrapped if no line is wider than a page, and most full lines stop in mid-sentence.
 *
 * @example
 * language.tokenize(unwrap(text)); // sentences that run across lines
 */
export function unwrap(text: string): string {
  // Lines are at the even positions, and the breaks between them at the odd ones.
  const pieces = text.split(/(\r\n?|\n)/);
  const lines = pieces.filter((_, at) => at % 2 === 0).map((line) => line.trimEnd());
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  if (width < NARROWEST || width > WIDEST) return text;

  const inner = [...lines.keys()].filter(
    (at) => lines[at] && lines[at + 1] && !NEW_BLOCK.test(lines[at + 1]),
  );
  const isFull = (at: number): boolean =>
    lines[at].length + 1 + lines[at + 1].trimStart().split(" ", 1)[0].length > FULL * width;
  const isUnfinished = (at: number): boolean => !SENTENCE_END.test(lines[at]);
  const full = inner.filter(isFull);
  const unfinished = full.filter(isUnfinished).length;
  if (unfinished < 2 || unfinished < full.length / 2) return text;

  const hasBlankLines = lines.some((line, at) => line === "" && lines[at - 1] && lines[at + 1]);
  for (const at of inner) {
    const continues = isUnfinished(at) && /^\s*\p{Ll}/u.test(lines[at + 1]);
    if (continues || (isFull(at) && (hasBlankLines || isUnfinished(at) || lines[at].length > FULL * width))) {
      pieces[2 * at + 1] = " ".repeat(pieces[2 * at + 1].length);
    }
  }
  return pieces.join("");
}
