import { withoutFinalLetters } from "../../language/hebrew/letters.ts";
import type { Language, Sentence, Span, Word } from "../../language/language.ts";

export interface Match<Kind> extends Span {
  readonly kind: Kind;
  /** The position of its sentence among those given, from 0. */
  readonly sentence: number;
  /** The position of its first word in `sentence.words`, and how many it covers. */
  readonly word: number;
  readonly length: number;
  /** Whether only punctuation comes before it in its sentence. */
  readonly opensSentence: boolean;
}

/** Finds phrases, in the order of the text. Two matches of one kind never overlap: the longer wins. */
export type Matcher<Kind> = (sentences: readonly Sentence[]) => Match<Kind>[];

interface Node<Kind> {
  readonly whole: Map<string, Node<Kind>>;
  readonly starts: Map<string, Node<Kind>>;
  readonly ends: { readonly kind: Kind; readonly onlyOpening: boolean }[];
}

const REMEMBERED_WORDS = 50_000;
/** "And" before any word, "that" and "when" before one that is long enough not to be a chance match. */
const HEBREW_CONJUNCTIONS = [/^ו(?=..)/, /^ו?ש(?=...)/, /^ו?כש(?=...)/];

const emptyNode = <Kind>(): Node<Kind> => ({ whole: new Map(), starts: new Map(), ends: [] });

/**
 * Makes a matcher that needs no tagger. A word that ends in `*` matches whatever starts so, and a phrase
 * that starts with `^` counts only at the start of a sentence. A Hebrew phrase may carry ו, ש or כש.
 * With `mostSpecific`, a word takes only its own entry or else its longest `*` entry, as in a dictionary.
 *
 * @example
 * const match = createMatcher([["for example", "example"]], english);
 * match(english.tokenize("For example, ice.")); // [{ kind: "example", start: 0, end: 11, … }]
 */
export function createMatcher<Kind>(
  entries: Iterable<readonly [phrase: string, kind: Kind]>,
  language: Language,
  { mostSpecific = false }: { readonly mostSpecific?: boolean } = {},
): Matcher<Kind> {
  const root = emptyNode<Kind>();
  for (const [phrase, kind] of entries) add(root, phrase, kind, language);
  const remembered = new Map<string, Node<Kind>[]>();

  function follow(node: Node<Kind>, form: string): Node<Kind>[] {
    const whole = node.whole.get(form);
    const found = whole ? [whole] : [];
    const letters = language.tag === "he" ? withoutFinalLetters(form) : form;
    for (let length = node.starts.size > 0 ? form.length : 0; length > 0; length--) {
      if (mostSpecific && found.some(({ ends }) => ends.length > 0)) break;
      const start = node.starts.get(letters.slice(0, length));
      if (start) found.push(start);
    }
    return found;
  }

  function firstNodes(form: string): Node<Kind>[] {
    let nodes = remembered.get(form);
    if (!nodes) {
      nodes = follow(root, form);
      for (const prefix of language.tag === "he" ? HEBREW_CONJUNCTIONS : []) {
        if (nodes.length === 0 && prefix.test(form)) nodes = follow(root, form.replace(prefix, ""));
      }
      if (remembered.size === REMEMBERED_WORDS) remembered.clear();
      // A slice keeps its whole text alive in V8, so the memory holds a copy.
      remembered.set([...form].join(""), nodes);
    }
    return nodes;
  }

  return (sentences) => {
    const matches: Match<Kind>[] = [];
    // Where the last match of each kind ended, in words from the start of the text.
    const freeFrom = new Map<Kind, number>();
    let offset = 0;
    let sentence = 0;
    let opening = 0;

    // Depth first, so that a longer phrase claims its kind before a shorter one.
    function extend(node: Node<Kind>, words: readonly Word[], first: number, last: number): void {
      if (last + 1 < words.length && node.whole.size + node.starts.size > 0) {
        for (const next of follow(node, words[last + 1].form)) extend(next, words, first, last + 1);
      }
      const opensSentence = first === opening;
      for (const { kind, onlyOpening } of node.ends) {
        if ((onlyOpening && !opensSentence) || offset + first < (freeFrom.get(kind) ?? 0)) continue;
        freeFrom.set(kind, offset + last + 1);
        const length = last + 1 - first;
        const { start } = words[first];
        matches.push({ kind, start, end: words[last].end, sentence, word: first, length, opensSentence });
      }
    }

    for (; sentence < sentences.length; sentence++) {
      const { words } = sentences[sentence];
      opening = words.findIndex(({ kind }) => kind !== "punctuation");
      for (let at = 0; at < words.length; at++) {
        for (const node of firstNodes(words[at].form)) extend(node, words, at, at);
      }
      offset += words.length;
    }
    return matches;
  };
}

function add<Kind>(root: Node<Kind>, phrase: string, kind: Kind, language: Language): void {
  const onlyOpening = phrase.startsWith("^");
  const text = onlyOpening ? phrase.slice(1) : phrase;
  let node = root;
  for (const { form, end } of language.tokenize(text).flatMap(({ words }) => words)) {
    if (form === "*") continue;
    const isStart = text[end] === "*";
    const branches = isStart ? node.starts : node.whole;
    // The start of a Hebrew word has no final letter, though the tokenizer gave it one.
    const key = isStart && language.tag === "he" ? withoutFinalLetters(form) : form;
    node = branches.get(key) ?? emptyNode();
    branches.set(key, node);
  }
  if (node !== root) node.ends.push({ kind, onlyOpening });
}
