import { CONNECTIVE_KINDS } from "../../indices/lists/kinds.ts";
import { createMatcher, type Match } from "../../indices/lists/matcher.ts";
import { type PhraseKind, phraseMatcher } from "../../indices/lists/phrases.ts";
import type { Language, Span, Word } from "../../language/language.ts";
import type { Statement } from "./outline.ts";
import { OWN_PHRASES, type OwnKind } from "./own-phrases.ts";

/** What the checks look for, and the lists that show it. A check that finds an absence casts its net wide. */
const CUES = {
  link: [...CONNECTIVE_KINDS, "example", "counterargument", "concluding"],
  reason: ["causal", "reformulating", "reason"],
  example: ["example", "evidence"],
  contrast: ["contrastive", "counterargument"],
  signpost: ["sequencing", "signpost"],
  closing: ["concluding", "closing"],
  opinion: ["opinion", "recommendation"],
  turn: ["turn"],
  vague: ["vague"],
  past: ["past"],
  reply: ["reply"],
  announcement: ["announcement"],
  farewell: ["farewell"],
  dangling: ["dangling"],
} as const satisfies Record<string, readonly (PhraseKind | OwnKind)[]>;

export type Cue = keyof typeof CUES;

export interface Hit extends Span {
  /** The position of its sentence. */
  readonly statement: number;
  readonly words: readonly Word[];
  /** Whether it is the first thing in its sentence. */
  readonly opens: boolean;
}

export const hasCues = ({ tag }: Language): boolean => Object.hasOwn(OWN_PHRASES, tag);

/** Makes the function that finds an essay's cues. A language without lists has none. */
export function createCueFinder(
  language: Language,
): (statements: readonly Statement[]) => (cue: Cue) => Hit[] {
  const own = Object.entries(OWN_PHRASES[language.tag] ?? {}).flatMap(([kind, list]) =>
    list.split(",").map((phrase) => [phrase.trim(), kind as OwnKind] as const),
  );
  const matchOwn = createMatcher(own, language);
  const matchShared = phraseMatcher(language);

  return (statements) => {
    const sentences = statements.map(({ start, end, tokens }) => ({
      start,
      end,
      paragraph: 0,
      words: tokens,
    }));
    const matches: Match<PhraseKind | OwnKind>[] = [
      ...(matchShared?.(sentences) ?? []),
      ...matchOwn(sentences),
    ];
    const found = new Map<Cue, Hit[]>();

    function find(cue: Cue): Hit[] {
      const kinds: readonly string[] = CUES[cue];
      const hits: Hit[] = [];
      for (const { kind, start, end, sentence, word, length, opensSentence } of matches) {
        if (!kinds.includes(kind)) continue;
        const words = statements[sentence].tokens.slice(word, word + length);
        // Inside a sentence, "and" mostly joins words and not ideas.
        if (words[0].form === "and" && length === 1 && !opensSentence) continue;
        // "Have to" and "need to" are as common in stories and reports as in arguments.
        if (kind === "recommendation" && /^(have|has|needs?)$/.test(words[0].form)) continue;
        hits.push({ start, end, statement: sentence, words, opens: opensSentence });
      }
      return hits.sort((a, b) => a.start - b.start);
    }
    return (cue) => found.get(cue) ?? (found.set(cue, find(cue)).get(cue) as Hit[]);
  };
}
