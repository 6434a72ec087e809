import { hashText } from "../../../language/hash.ts";
import type { Sentence, Word } from "../../../language/language.ts";
import { ALTERED, type Echo, findEchoes } from "./echoes.ts";

/** An essay's words without punctuation, and the stretches of them that pad it. */
export interface Copies {
  readonly words: readonly Word[];
  /** In order. Empty for an essay that repeats itself no more than honest ones do. */
  readonly passages: readonly Passage[];
}

/** The words from `start` up to `end`. */
export interface Passage {
  readonly start: number;
  readonly end: number;
  /** Whether it is the prompt, rather than the writer's own words. */
  readonly isPrompt: boolean;
  /** Whether it was pasted, by the look of it: it is word for word, or part of a long copy. */
  readonly isPasted: boolean;
}

/** A copy of this many words counts even if it is not whole sentences, since some writers use no full stops. */
const LONG_COPY = 30;
/** The share of a sentence that must be echoes for it to be a copy. */
const ECHOED_SHARE = 0.75;
/** A paste holds this share of the prompt, or is a long copy. Less is the question restated. */
const PROMPT_SHARE = 0.8;
/** A shorter prompt is a topic, which every essay names. */
const SHORTEST_PROMPT = 12;
/** Copies are padding from this many words on, or from this share of the essay; a higher one for a lone sentence. */
const PADDING = { words: 90, share: 0.15, lone: 0.4 };
/** Honest writers reuse a sentence with changes, so such a copy counts for less, unless it is part of a long one. */
const REWORDED = { weight: 0.35, long: 60 };

function wordsOf(sentences: readonly Sentence[]): { words: Word[]; ends: number[] } {
  const words: Word[] = [];
  const ends: number[] = [];
  for (const sentence of sentences) {
    for (const word of sentence.words) if (word.kind !== "punctuation") words.push(word);
    if (words.length > (ends.at(-1) ?? 0)) ends.push(words.length);
  }
  return { words, ends };
}

/** The echoes in an essay, numbered by its own words. A source in the prompt is negative. */
function echoesIn(words: readonly Word[], prompt: readonly Word[]): Echo[] {
  // The gap keeps an echo of the prompt from running on into one of the essay's first words.
  const from = prompt.length + 2 * ALTERED;
  const hashes = new Int32Array(from + words.length);
  for (let at = 0; at < from; at++) hashes[at] = at < prompt.length ? hashText(prompt[at].form) : at;
  for (let at = 0; at < words.length; at++) hashes[from + at] = hashText(words[at].form);
  return findEchoes(hashes, from).map(({ start, end, source, alterations }) => ({
    alterations: alterations.map((place) => place - from),
    start: start - from,
    end: end - from,
    source: source - from,
  }));
}

/** Echoes of one source that follow each other closely are one copy. */
function joinNeighbours(echoes: readonly Echo[]): Echo[] {
  const joined: Echo[] = [];
  for (const echo of echoes) {
    const last = joined.at(-1);
    const continues =
      last !== undefined &&
      echo.start - last.end <= 3 * ALTERED &&
      Math.abs(echo.start - last.start - (echo.source - last.source)) <= 2 * ALTERED;
    if (continues) {
      last.alterations.push(last.end);
      for (const place of echo.alterations) last.alterations.push(place);
      joined[joined.length - 1] = { ...last, end: echo.end };
    } else joined.push(echo);
  }
  return joined;
}

/** The part of each sentence that is a copy: all of it, or a long echo's share in it. */
function copiedSentences(echoes: readonly Echo[], ends: readonly number[]): Passage[] {
  const passages: Passage[] = [];
  let first = 0;
  ends.forEach((end, sentence) => {
    const start = ends[sentence - 1] ?? 0;
    while (first < echoes.length && echoes[first].end <= start) first++;
    for (let at = first; at < echoes.length && echoes[at].start < end; at++) {
      const echo = echoes[at];
      const part = { start: Math.max(start, echo.start), end: Math.min(end, echo.end) };
      const isVerbatim = (): boolean =>
        part.end - part.start === end - start &&
        !echo.alterations.some((place) => place >= start && place < end);
      const kind = {
        isPrompt: echo.source < 0,
        isPasted: echo.end - echo.start >= REWORDED.long || isVerbatim(),
      };
      if (part.end - part.start >= ECHOED_SHARE * (end - start)) {
        if (passages.at(-1)?.end !== end) passages.push({ start, end, ...kind });
      } else if (echo.end - echo.start >= LONG_COPY && part.end - part.start > ALTERED) {
        if (passages.at(-1)?.end !== end) passages.push({ ...part, ...kind });
      }
    }
  });
  return passages;
}

function weightOf(passages: readonly Passage[]): number {
  return passages.reduce(
    (sum, { start, end, isPasted }) => sum + (end - start) * (isPasted ? 1 : REWORDED.weight),
    0,
  );
}

/** Finds the later copies of an essay's own passages, and of its prompt. */
export function findCopies(sentences: readonly Sentence[], prompt: readonly Sentence[] = []): Copies {
  const { words, ends } = wordsOf(sentences);
  const asked = wordsOf(prompt).words;
  const paste = Math.min(PROMPT_SHARE * asked.length, 2 * LONG_COPY);
  const echoes = joinNeighbours(echoesIn(words, asked.length >= SHORTEST_PROMPT ? asked : [])).filter(
    ({ start, end, source }) => source >= 0 || end - start >= paste,
  );
  const passages = copiedSentences(echoes, ends);
  const own = passages.filter(({ isPrompt }) => !isPrompt);
  const copied = weightOf(own);
  const share = own.length > 1 ? PADDING.share : PADDING.lone;
  const isPadded = copied >= Math.min(PADDING.words, share * words.length);
  return { words, passages: isPadded ? passages : passages.filter(({ isPrompt }) => isPrompt) };
}
