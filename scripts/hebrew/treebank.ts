export interface TreebankMorpheme {
  readonly form: string;
  readonly lemma: string;
  readonly tag: string;
}

/** What stands between spaces and punctuation marks. */
export interface TreebankToken {
  readonly form: string;
  readonly morphemes: TreebankMorpheme[];
}

export interface TreebankSentence {
  readonly id: string;
  readonly text: string;
  readonly tokens: readonly TreebankToken[];
}

/** Reads CoNLL-U, leaving out empty nodes. */
export function parseTreebank(conllu: string): TreebankSentence[] {
  return conllu
    .split(/\r?\n\r?\n/)
    .filter((block) => block.trim() !== "")
    .map(parseSentence);
}

function parseSentence(block: string): TreebankSentence {
  const tokens: TreebankToken[] = [];
  let rangeEnd = 0;
  for (const line of block.split(/\r?\n/)) {
    const [id, form, lemma, tag] = line.split("\t");
    if (/^\d+-\d+$/.test(id)) {
      rangeEnd = Number(id.split("-")[1]);
      tokens.push({ form, morphemes: [] });
    } else if (/^\d+$/.test(id)) {
      if (Number(id) > rangeEnd) tokens.push({ form, morphemes: [] });
      tokens[tokens.length - 1].morphemes.push({ form, lemma, tag });
    }
  }
  const comment = (name: string): string => new RegExp(`^# ${name} = (.*)$`, "m").exec(block)?.[1] ?? "";
  return { id: comment("sent_id"), text: comment("text"), tokens };
}
