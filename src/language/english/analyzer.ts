import model from "wink-eng-lite-web-model";
import winkNLP, { type ItsFunction, type WinkMethods } from "wink-nlp";
import type { AnalyzedWord, Analyzer, Morpheme, Word } from "../language.ts";
import { plainSpelling } from "../text/normalize.ts";
import { readShown } from "../text/shown.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { foldEnglish } from "./fold.ts";

/** wink-nlp tags `dont` as a noun, and `don't` as it should. */
const BARE_CONTRACTION = /^(ai|are|ca|could|did|do|does|had|has|have|is|must|should|was|were|wo|would)nt$/i;
/** Longer strings are no English words, and wink-nlp's patterns are slow on them. */
const LONGEST_WORD = 40;

let shared: WinkMethods | undefined;

/** Tags with wink-nlp, and hands its tokens out to our words: `don't` is one word with two morphemes. */
export function englishAnalyzer(tokenizer: Tokenizer): Analyzer {
  shared ??= winkNLP(model, ["pos"]);
  const nlp = shared;

  function analyze(text: string, words: readonly Word[]): AnalyzedWord[] {
    const typed = words.map(({ start, end }) => text.slice(start, end));
    const spellings = typed.map(spellingForTagger);
    const tokens = nlp.readDoc(spellings.join(" ")).tokens();
    const values = tokens.out();
    // The package's own types reject its `its.lemma` here.
    const lemmas = tokens.out(nlp.its.lemma as ItsFunction<string>);
    const tags = tokens.out(nlp.its.pos);
    let next = 0;
    return words.map((word, index) => {
      const morphemes: Morpheme[] = [];
      for (let covered = 0; covered < spellings[index].length && next < values.length; next++) {
        const surface = values[next];
        const lemma = lemmas[next] ?? surface.toLowerCase();
        morphemes.push({ form: foldEnglish(surface), lemma, partOfSpeech: tags[next], surface });
        covered += surface.length;
      }
      return { ...word, morphemes: fitted(morphemes, word, typed[index], spellings[index]) };
    });
  }

  return (typed) =>
    readShown(typed, (text) =>
      tokenizer.split(text).map((sentence) => ({ ...sentence, words: analyze(text, sentence.words) })),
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
