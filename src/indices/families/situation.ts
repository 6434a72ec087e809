import { adjacent, countOf, mean, shareOf } from "../arithmetic.ts";
import { define, type Index, perThousand, shared } from "../definition.ts";
import { sentenceGroups, type VerbGroup } from "../essay/clauses.ts";
import { countPhrases } from "./connectives.ts";

function tenseOf({ verbs: [{ form, base }] }: VerbGroup): "past" | "present" | "future" {
  if (base === "will" || base === "shall" || form === "ll") return "future";
  if (base === "be") return form === "was" || form === "were" ? "past" : "present";
  const isInflected = form !== base && form.length > 2 && !form.endsWith("s");
  return isInflected ? "past" : "present";
}

function aspectOf({ verbs }: VerbGroup): string {
  const isPerfect = verbs.slice(0, -1).some(({ base }) => base === "have");
  return `${isPerfect} ${verbs.length > 1 && verbs[verbs.length - 1].form.endsWith("ing")}`;
}

const mainVerbs = shared((e) =>
  sentenceGroups(e).flatMap((groups) => groups.find(({ link }) => link === "main") ?? []),
);
const causalVerbs = shared((e) => countOf(e.terms, ({ causality }) => causality >= 0.5));
const repetition = (groups: readonly VerbGroup[], key: (group: VerbGroup) => string): number =>
  mean(adjacent(groups.map(key), (a, b) => Number(a === b)));

export const SITUATION: readonly Index[] = [
  ...define("situation", "grammar", [
    [
      "causal_links",
      "Causal links",
      "Causal connectives ÷ sentences.",
      (e) => countPhrases(e, "causal") / e.sentences.length,
    ],
    [
      "temporal_links",
      "Temporal links",
      "Temporal and sequencing connectives ÷ sentences.",
      (e) => (countPhrases(e, "temporal") + countPhrases(e, "sequencing")) / e.sentences.length,
    ],
  ]),
  ...define("situation", "english", [
    [
      "causal_verbs",
      "Causal verbs",
      "Incidence of verbs of which half the uses or more are WordNet senses of change, creation or causing.",
      (e) => perThousand(causalVerbs(e), e),
    ],
    [
      "causal_cohesion",
      "Causal cohesion",
      "Causal connectives ÷ (causal verbs + 1).",
      (e) => (e.words.length > 0 ? countPhrases(e, "causal") / (causalVerbs(e) + 1) : Number.NaN),
    ],
    [
      "tense_repetition",
      "Tense repetition",
      "Share of main verbs in the tense of the one before.",
      (e) => repetition(mainVerbs(e), tenseOf),
    ],
    [
      "aspect_repetition",
      "Aspect repetition",
      "Share of main verbs in the aspect of the one before.",
      (e) => repetition(mainVerbs(e), aspectOf),
    ],
    [
      "past_tense",
      "Past tense",
      "Share of main verbs in the past tense.",
      (e) => shareOf(mainVerbs(e), (group) => tenseOf(group) === "past"),
    ],
    [
      "future_tense",
      "Future tense",
      "Share of main verbs with *will* or *shall*.",
      (e) => shareOf(mainVerbs(e), (group) => tenseOf(group) === "future"),
    ],
  ]),
];
