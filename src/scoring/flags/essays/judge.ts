import type { Language, Sentence } from "../../../language/language.ts";
import type { Flag } from "../flag.ts";
import { findCopies } from "./copies.ts";
import { createDisorder, FEWEST_SENTENCES } from "./disorder.ts";
import { createOutliner } from "./outline.ts";
import type { Essay } from "./padding.ts";
import type { EssayProfile } from "./profile.ts";
import { createPromptTopicTest } from "./prompt-topic.ts";
import { createTopicTest } from "./topic.ts";
import { firstCopy } from "./whole-copies.ts";

/** Gives an essay's flag, if any. `asAnswer` is the flag that it would get as a short answer. */
export type EssayJudge = (essay: Essay, asAnswer: Flag | undefined) => Flag | undefined;

/** Another item's essays may be built otherwise, so the limit of disorder is this many times as high. */
const NEW_ITEM_CAUTION = 1.5;
/** How many words may stand, as a name and a class do, before a prompt that heads an essay. */
const HEADING_WORDS = 15;

/** An essay's sentences after any copy of the prompt that heads it, or undefined if it is padded. */
function bodyOf({ text, sentences }: Essay, prompt: readonly Sentence[]): readonly Sentence[] | undefined {
  if (firstCopy(text) !== undefined) return undefined;
  const { words, passages } = findCopies(sentences, prompt);
  let heading = 0;
  for (const { start, end, isPrompt } of passages) {
    if (!isPrompt || start > (heading || HEADING_WORDS)) return undefined;
    heading = end;
  }
  return heading === 0 ? sentences : sentences.filter(({ end }) => end > (words[heading]?.start ?? Infinity));
}

/** Makes a function that gives the judge of each essay item in one language. */
export function essayJudges(
  { topics, order }: EssayProfile,
  language: Language,
): (item: string, prompt?: string) => EssayJudge {
  const outline = createOutliner(language);
  const disorder = order && createDisorder(order.counts);
  return (item, promptText = "") => {
    const prompt = language.tokenize(promptText);
    const topic = topics.find((learned) => learned.item === item);
    const isOffTopic = topic ? createTopicTest(topic) : createPromptTopicTest(outline(prompt));
    const limit = (order?.limit ?? 0) * (topic ? 1 : NEW_ITEM_CAUTION);
    return (essay, asAnswer) => {
      if (asAnswer !== undefined && asAnswer !== "repeated") return asAnswer;
      const body = bodyOf(essay, prompt);
      if (body === undefined) return "padded";
      if (asAnswer !== undefined) return asAnswer;
      const outlined = outline(body);
      if (isOffTopic(outlined)) return "off-topic";
      return disorder && outlined.cues.length >= FEWEST_SENTENCES && disorder(outlined) > limit
        ? "shuffled"
        : undefined;
    };
  };
}
