import type { Span } from "../../../language/language.ts";
import type { Draft } from "../draft.ts";
import { lastOf, type Paragraph, type Statement } from "../outline.ts";
import { quoteStart } from "../quote.ts";

/** Where a weakness is, and the values of its message's placeholders. */
export interface Place extends Span {
  readonly quote: string;
  readonly count?: number;
  readonly word?: string;
}

/** Finds one weakness. All that its message says must follow from what it has checked. */
export type Check = (draft: Draft) => Place | undefined;

/** One sentence or a run of them, named by its first words. */
export function placeOf({ text }: Draft, first: Statement, last: Statement = first): Place {
  return { start: first.start, end: last.end, quote: quoteStart(text, first) };
}

export function placeOfParagraph(draft: Draft, { statements }: Paragraph): Place {
  return placeOf(draft, statements[0], lastOf(statements));
}

/** The stems of the content words. */
export function topicsOf({ topicOf }: Draft, statements: readonly Statement[]): Set<string> {
  const topics = new Set<string>();
  for (const { words } of statements) {
    for (const word of words) {
      const topic = topicOf(word);
      if (topic) topics.add(topic);
    }
  }
  return topics;
}

export function countShared(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  let shared = 0;
  for (const topic of some) if (others.has(topic)) shared++;
  return shared;
}

/** Equal for sentences with the same words. */
export const wordingOf = ({ words }: Statement): string => words.map(({ form }) => form).join(" ");

export const hasQuotation = ({ tokens }: Statement): boolean =>
  tokens.some(({ kind, form }) => kind === "punctuation" && /["“”„«»״]/.test(form));

/** Whether a sentence may be someone else's words, or name their source. */
export const isCited = (statement: Statement): boolean =>
  hasQuotation(statement) || statement.tokens.some(({ form }) => "():".includes(form));

/** Whether a paragraph is one short statement. Headings, questions, speech and citations are short by right. */
export function isThin(draft: Draft, { statements, length }: Paragraph): boolean {
  if (statements.length > 1 || length < 3 || length > draft.scaled(24)) return false;
  const [only] = statements;
  const isListed = only.tokens[0].kind !== "word";
  return !isListed && !isCited(only) && /^[.。।۔]$/.test(lastOf(only.tokens).form);
}

/** The sentence nearest to the middle of the essay that has enough words to be found by. */
export function middleOf({ statements }: Draft): Statement {
  const middle = statements.length >> 1;
  return (
    statements.slice(middle).find(({ words, tokens }) => words.length >= 6 && lastOf(tokens).form !== "?") ??
    statements[middle]
  );
}
