import type { AnalyzedWord, Morpheme, Sentence } from "./language.ts";
import { shownText } from "./text/shown.ts";

interface Token {
  readonly surface: string;
  readonly morphemes: readonly Morpheme[];
  readonly startsSentence: boolean;
  readonly spaceAfter: boolean;
}

/**
 * Writes one analysed text as one CoNLL-U block, so that blocks and input lines pair up. A later sentence
 * of the text starts at `SentenceStart=Yes`. A text without words gives "", as a block cannot be empty.
 *
 * @example
 * const analyze = await (await loadLanguage("he")).analyzer();
 * process.stdout.write(toConllu(line, analyze(line), 1));
 */
export function toConllu(
  text: string,
  sentences: readonly Sentence<AnalyzedWord>[],
  id: string | number,
): string {
  const tokens = tokensOf(text, sentences);
  if (tokens.length === 0) return "";
  const shown = tokens.map(({ surface, spaceAfter }) => (spaceAfter ? `${surface} ` : surface)).join("");
  const lines = [`# sent_id = ${String(id).replace(/\s+/g, "_")}`, `# text = ${shown.trimEnd()}`];
  let next = 1;
  for (const { surface, morphemes, startsSentence, spaceAfter } of tokens) {
    const notes = [startsSentence && next > 1 && "SentenceStart=Yes", !spaceAfter && "SpaceAfter=No"];
    const misc = notes.filter(Boolean).join("|");
    if (morphemes.length === 1) {
      lines.push(row(next++, surface, morphemes[0], misc));
      continue;
    }
    lines.push(row(`${next}-${next + morphemes.length - 1}`, surface, undefined, misc));
    for (const morpheme of morphemes)
      lines.push(row(next++, morpheme.surface ?? morpheme.form, morpheme, ""));
  }
  return `${lines.join("\n")}\n\n`;
}

function row(id: string | number, form: string, morpheme: Morpheme | undefined, misc: string): string {
  const columns = [id, form, morpheme?.lemma, morpheme?.partOfSpeech, "", "", "", "", "", misc];
  return columns.map((column) => column || "_").join("\t");
}

/** The tokenizer counts the hyphen of ה-ATP as part of the prefix. A treebank makes it a token. */
const PREFIX_HYPHEN = /(?<=[א-ת]\p{M}{0,4})\p{Pd}$/u;

function tokensOf(text: string, sentences: readonly Sentence<AnalyzedWord>[]): Token[] {
  const tokens: Token[] = [];
  sentences.forEach(({ words }, sentenceIndex) => {
    words.forEach(({ start, end, form, morphemes }, index) => {
      const following = words[index + 1] ?? sentences[sentenceIndex + 1]?.words[0];
      const spaceAfter = !following || /[\s\p{Cc}]/u.test(shownText(text.slice(end, following.start)));
      const surface = shownText(text.slice(start, end)).replace(/\s/g, "") || form;
      const startsSentence = index === 0;
      const hyphen = PREFIX_HYPHEN.exec(surface)?.[0];
      if (!hyphen) {
        tokens.push({ surface, morphemes, startsSentence, spaceAfter });
        return;
      }
      const mark = { form: "-", lemma: "-", partOfSpeech: "PUNCT" };
      tokens.push({ surface: surface.slice(0, -1), morphemes, startsSentence, spaceAfter: false });
      tokens.push({ surface: hyphen, morphemes: [mark], startsSentence: false, spaceAfter });
    });
  });
  return tokens;
}
