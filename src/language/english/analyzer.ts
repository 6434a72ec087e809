import model from "wink-eng-lite-web-model";
import winkNLP, { type ItsFunction, type Tokens, type WinkMethods } from "wink-nlp";
import type { AnalyzedWord, Analyzer, Morpheme, Word } from "../language.ts";
import { plainSpelling } from "../text/normalize.ts";
import { readShown } from "../text/shown.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { foldEnglish } from "./fold.ts";

/** wink-nlp tags `dont` as a noun, and `don't` as it should. */
const BARE_CONTRACTION = /^(ai|are|ca|could|did|do|does|had|has|have|is|must|should|was|were|wo|would)nt$/i;
/** Longer strings are no English words, and wink-nlp's patterns are slow on them. */
const LONGEST_WORD = 40;
const REMEMBERED_WORDS = 50_000;

/** What is remembered of a word as it was typed. */
interface Known {
  readonly typed: string;
  readonly form: string;
  readonly spelling: string;
  /** Into how many tokens wink-nlp cuts it; 0 until it has been tagged. */
  pieces: number;
  /** Its morphemes under each run of tags that it has had. */
  readonly readings: { readonly tags: string; readonly morphemes: readonly Morpheme[] }[];
}

/** A slice keeps its whole text alive in V8, so what is remembered is a copy. */
const copy = (text: string): string => text.split("").join("");

let shared: WinkMethods | undefined;

/** Tags with wink-nlp, and hands its tokens out to our words: `don't` is one word with two morphemes. */
export function englishAnalyzer(tokenizer: Tokenizer): Analyzer {
  shared ??= winkNLP(model, ["pos"]);
  const nlp = shared;
  const remembered = new Map<string, Known>();

  function recall(text: string, { start, end, form }: Word): Known {
    let known = remembered.get(text.slice(start, end));
    if (!known) {
      const typed = copy(text.slice(start, end));
      known = { typed, form: copy(form), spelling: spellingForTagger(typed), pieces: 0, readings: [] };
      if (remembered.size === REMEMBERED_WORDS) remembered.clear();
      remembered.set(typed, known);
    }
    return known;
  }

  /** Reads the tokens of one word, from `first` on. It is slow, so it runs once for a word and its tags. */
  function readTokens(tokens: Tokens, tags: readonly string[], first: number, spelling: string): Morpheme[] {
    const morphemes: Morpheme[] = [];
    for (let at = first, covered = 0; covered < spelling.length && at < tags.length; at++) {
      const token = tokens.itemAt(at);
      const surface = copy(token.out());
      // The package's own types reject its `its.lemma` here.
      const lemma = copy(token.out(nlp.its.lemma as ItsFunction<string>) ?? surface.toLowerCase());
      morphemes.push({ form: foldEnglish(surface), lemma, partOfSpeech: tags[at], surface });
      covered += surface.length;
    }
    return morphemes;
  }

  function analyze(text: string, words: readonly Word[]): AnalyzedWord[] {
    const knowns = words.map((word) => recall(text, word));
    const tokens = nlp.readDoc(knowns.map(({ spelling }) => spelling).join(" ")).tokens();
    const tags = tokens.out(nlp.its.pos);
    let next = 0;
    return words.map(({ start, end, kind }, index) => {
      const known = knowns[index];
      const { typed, form, spelling, readings } = known;
      known.pieces ||= readTokens(tokens, tags, next, spelling).length;
      const own = known.pieces === 1 ? tags[next] : tags.slice(next, next + known.pieces).join();
      let reading = readings.find((other) => other.tags === own);
      if (!reading) {
        const found = readTokens(tokens, tags, next, spelling);
        reading = { tags: own, morphemes: fitted(found, { start, end, form, kind }, typed, spelling) };
        readings.push(reading);
      }
      next += known.pieces;
      return { start, end, form, kind, morphemes: reading.morphemes };
    });
  }

  return (typed) =>
    readShown(typed, (text) =>
      tokenizer
        .split(text)
        .map(({ start, end, paragraph, words }) => ({ start, end, paragraph, words: analyze(text, words) })),
    );
}

function spellingForTagger(typed: string): string {
  const plain = plainSpelling(typed).replace(BARE_CONTRACTION, "$1n't");
  return plain.length <= LONGEST_WORD && /^[!-~]+$/.test(plain) ? plain : "x";
}

/** Keeps wink-nlp's division only for contractions and possessives. It would also divide `5cm`. */
function fitted(
  found: readonly Morpheme[],
  { form, kind }: Word,
  typed: string,
  spelling: string,
): Morpheme[] {
  const [first, second] = found;
  if (kind === "punctuation") {
    return [{ form, lemma: form, partOfSpeech: /^[%\p{S}]/u.test(form) ? "SYM" : "PUNCT" }];
  }
  if (kind === "number") return [{ form, lemma: form, partOfSpeech: "NUM" }];
  if (!first || (spelling === "x" && form !== "x")) return [{ form, lemma: form, partOfSpeech: "X" }];
  if (found.length === 2 && spelling.includes("'")) {
    const cut = first.form.length;
    return [
      { ...first, surface: typed.slice(0, cut) },
      { ...second, surface: typed.slice(cut) },
    ];
  }
  return [{ form, lemma: second ? form : first.lemma, partOfSpeech: first.partOfSpeech }];
}
