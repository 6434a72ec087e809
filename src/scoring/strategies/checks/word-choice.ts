import type { Word } from "../../../language/language.ts";
import type { Hit } from "../cues.ts";
import { countWords, lastOf } from "../outline.ts";
import { quoteWords } from "../quote.ts";
import { type Check, placeOf, topicsOf } from "./check.ts";

const STRETCH = 3;
const LEAST_REPEATS = 5;

export const vagueWords: Check = (draft) => {
  const { text, statements, prompt } = draft;
  const asked = new Set(prompt.map(({ form }) => form));
  const hits = draft.hits("vague").filter(({ words }) => !words.every(({ form }) => asked.has(form)));
  if (hits.length < Math.max(5, draft.length / 40)) return undefined;
  const byWording = new Map<string, Hit[]>();
  for (const hit of hits) {
    const wording = hit.words.map(({ form }) => form).join(" ");
    byWording
      .set(wording, byWording.get(wording) ?? [])
      .get(wording)
      ?.push(hit);
  }
  const [{ statement, words, start, end }] = [...byWording.values()].sort((a, b) => b.length - a.length)[0];
  const { quote } = placeOf(draft, statements[statement]);
  return { start, end, quote, count: hits.length, word: quoteWords(text, words) };
};

export const repeatedWord: Check = (draft) => {
  const { text, statements, topicOf } = draft;
  // The subject's own words are bound to recur.
  const subject = topicsOf(draft, [
    { ...statements[0], words: draft.prompt },
    ...statements.slice(0, STRETCH),
  ]);
  const shortest = draft.scaled(5);
  for (let from = 1; from < statements.length; from++) {
    const stretch = statements.slice(from, from + STRETCH);
    const counts = new Map<string, number>();
    let found: Word | undefined;
    for (const { words } of stretch) {
      for (const word of words) {
        if (word.form.length < shortest) continue;
        const count = (counts.get(word.form) ?? 0) + 1;
        counts.set(word.form, count);
        // A capital marks a name, which has no synonym.
        if (count < LEAST_REPEATS || found || text[word.start] !== word.form[0]) continue;
        const topic = topicOf(word);
        if (topic && !subject.has(topic)) found = word;
      }
    }
    if (!found) continue;
    const { form } = found;
    const count = counts.get(form) as number;
    const using = stretch.filter(({ words }) => words.some((word) => word.form === form));
    if (countWords(using) > 10 * count) continue;
    return { ...placeOf(draft, using[0], lastOf(using)), count, word: quoteWords(text, [found]) };
  }
  return undefined;
};
