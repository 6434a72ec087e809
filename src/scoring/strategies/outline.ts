import type { Sentence, Span, Word } from "../../language/language.ts";

/** A sentence as its writer meant it, even if a line break cuts it. */
export interface Statement extends Span {
  /** Words and numbers. */
  readonly words: readonly Word[];
  /** With the punctuation. */
  readonly tokens: readonly Word[];
  /** Whether it runs across a line break, which may after all have been meant. */
  readonly isJoined?: boolean;
}

export interface Paragraph extends Span {
  readonly statements: readonly Statement[];
  /** In words. */
  readonly length: number;
}

/** A line of at most this many words, before or after the prose, may be a title, a greeting or a signature. */
const LONGEST_LABEL = 8;
const LONGEST_TITLE = 14;
const CLOSER = /^[\p{Sentence_Terminal}…]/u;

/** Whether a sentence's words are followed by a full stop or the like. */
export function isClosed({ tokens }: Statement): boolean {
  for (let at = tokens.length - 1; at >= 0 && tokens[at].kind === "punctuation"; at--) {
    if (CLOSER.test(tokens[at].form)) return true;
  }
  return false;
}

export const countWords = (statements: readonly Statement[]): number =>
  statements.reduce((sum, { words }) => sum + words.length, 0);

export const lastOf = <T>(list: readonly T[]): T => list[list.length - 1];

/** The paragraphs of an essay's prose: titles, greetings and signatures are left out. */
export function findParagraphs(text: string, sentences: readonly Sentence[]): Paragraph[] {
  const lines = mend(text, findLines(sentences));
  const isShort = (line: Statement[]): boolean => countWords(line) <= LONGEST_LABEL;
  const isTitle = (line: Statement[]): boolean =>
    line.length === 1 && countWords(line) <= LONGEST_TITLE && !isClosed(line[0]);
  const first = lines.findIndex((line) => isStatement(line) || !(isShort(line) || isTitle(line)));
  let end = lines.length;
  while (end > 0 && isShort(lines[end - 1]) && !endsEssay(lines[end - 1])) end--;
  // An essay that is mostly short lines is a list, and those lines are its prose.
  const prose = first < 0 ? lines : lines.slice(first, end);
  const kept = 2 * countWords(prose.flat()) < countWords(lines.flat()) ? lines : prose;
  return kept.map((statements) => ({
    start: statements[0].start,
    end: lastOf(statements).end,
    statements,
    length: countWords(statements),
  }));
}

/** A short first line is prose if it ends in a full stop. */
const isStatement = (line: Statement[]): boolean =>
  countWords(line) > 4 && lastOf(lastOf(line).tokens).form === ".";

/** A short last line is prose if it is a whole sentence, and longer than a name. */
const endsEssay = (line: Statement[]): boolean => countWords(line) > 4 && isClosed(lastOf(line));

function findLines(sentences: readonly Sentence[]): Statement[][] {
  const lines: Statement[][] = [];
  let current = -1;
  for (const { start, end, paragraph, words: tokens } of sentences) {
    const words = tokens.filter(({ kind }) => kind !== "punctuation");
    if (words.length === 0) continue;
    if (paragraph !== current) lines.push([]);
    current = paragraph;
    lastOf(lines).push({ start, end, words, tokens });
  }
  return lines;
}

/** Rejoins a sentence that a stray line break cuts, which shows in the small letter that follows it. */
function mend(text: string, lines: readonly Statement[][]): Statement[][] {
  const paragraphs: Statement[][][] = [];
  for (const [at, line] of lines.entries()) {
    const joins = at > 0 && !isClosed(lastOf(lines[at - 1])) && /\p{Ll}/u.test(text[line[0].start]);
    if (!joins) paragraphs.push([]);
    const pieces = lastOf(paragraphs);
    for (const [index, statement] of line.entries()) {
      if (joins && index === 0) lastOf(pieces).push(statement);
      else pieces.push([statement]);
    }
  }
  return paragraphs.map((pieces) => pieces.map(join));
}

function join(pieces: readonly Statement[]): Statement {
  if (pieces.length === 1) return pieces[0];
  return {
    start: pieces[0].start,
    end: lastOf(pieces).end,
    words: pieces.flatMap(({ words }) => words),
    tokens: pieces.flatMap(({ tokens }) => tokens),
    isJoined: true,
  };
}
