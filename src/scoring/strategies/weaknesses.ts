import type { MessageName } from "../../rubric/strategy-messages.ts";
import { noExamples, noReasons, oneSided, thinParagraph } from "./checks/body.ts";
import type { Check } from "./checks/check.ts";
import { fewLinks, topicJump } from "./checks/cohesion.ts";
import { copiedEnding, noClosing, thinEnding, unfinished } from "./checks/conclusion.ts";
import { oneMorePoint, repeatedSentence, short } from "./checks/ideas.ts";
import { announcement, bareReply, copiedPrompt, thinOpening } from "./checks/introduction.ts";
import { longParagraph, oneBlock, scattered } from "./checks/planning.ts";
import { longSentence, reread, sameOpeners } from "./checks/revising.ts";
import { repeatedWord, vagueWords } from "./checks/word-choice.ts";

/** From the essay as a whole down to its sentences, as in the lessons of the Writing Pal. */
export const STRATEGY_NAMES = [
  "ideas",
  "planning",
  "introduction",
  "body",
  "conclusion",
  "cohesion",
  "word_choice",
  "revising",
] as const;

export type StrategyName = (typeof STRATEGY_NAMES)[number];

export interface Weakness {
  readonly strategy: StrategyName;
  readonly check: Check;
  /** Whether the check holds in a language without word lists. */
  readonly isNeutral: boolean;
  /** It claims no fault, and is for an essay in which none was found. */
  readonly isMild?: boolean;
}

const neutral = (strategy: StrategyName, check: Check): Weakness => ({ strategy, check, isNeutral: true });
const listed = (strategy: StrategyName, check: Check): Weakness => ({ strategy, check, isNeutral: false });

/** In the order in which they are raised when no model has a say: global before local. */
export const WEAKNESSES: Readonly<Record<MessageName, Weakness>> = {
  short: neutral("ideas", short),
  repeated_sentence: neutral("ideas", repeatedSentence),
  one_block: neutral("planning", oneBlock),
  long_paragraph: neutral("planning", longParagraph),
  scattered: neutral("planning", scattered),
  unfinished: listed("conclusion", unfinished),
  copied_prompt: neutral("introduction", copiedPrompt),
  bare_reply: listed("introduction", bareReply),
  announcement: listed("introduction", announcement),
  thin_opening: neutral("introduction", thinOpening),
  thin_paragraph: neutral("body", thinParagraph),
  no_reasons: listed("body", noReasons),
  no_examples: listed("body", noExamples),
  no_closing: listed("conclusion", noClosing),
  copied_ending: neutral("conclusion", copiedEnding),
  thin_ending: neutral("conclusion", thinEnding),
  one_sided: listed("body", oneSided),
  topic_jump: listed("cohesion", topicJump),
  few_links: listed("cohesion", fewLinks),
  vague_words: listed("word_choice", vagueWords),
  repeated_word: listed("word_choice", repeatedWord),
  long_sentence: neutral("revising", longSentence),
  same_openers: neutral("revising", sameOpeners),
  one_more_point: { ...neutral("ideas", oneMorePoint), isMild: true },
  reread: { ...neutral("revising", reread), isMild: true },
};
