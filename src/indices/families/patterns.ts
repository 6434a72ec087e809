import { countOf } from "../arithmetic.ts";
import { define, type Entry, type Index, perThousand, shared } from "../definition.ts";
import { isNominal, type VerbGroup, verbGroups } from "../essay/clauses.ts";
import type { Essay, Term } from "../essay/essay.ts";

const PARTS_OF_SPEECH = {
  NOUN: "Nouns",
  PROPN: "Proper nouns",
  VERB: "Verbs",
  AUX: "Auxiliaries",
  ADJ: "Adjectives",
  ADV: "Adverbs",
  PRON: "Pronouns",
  DET: "Determiners",
  ADP: "Prepositions",
  CCONJ: "Coordinating conjunctions",
  SCONJ: "Subordinating conjunctions",
  NUM: "Numerals",
};
const NOMINALISATION = /.{3}(?:[ts]ion|ment|ness|ity|[ae]nce|ism|ship)$/;

const tagCounts = shared((e) => {
  const counts = new Map<string, number>();
  for (const { tag } of e.terms) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return counts;
});

function isPassive({ verbs }: VerbGroup): boolean {
  const { form, base, tag } = verbs[verbs.length - 1];
  return (
    verbs[verbs.length - 2]?.base === "be" && tag === "VERB" && form !== base && !/(?:ing|s)$/.test(form)
  );
}

const groups =
  (test: (group: VerbGroup) => boolean) =>
  (e: Essay): number =>
    perThousand(countOf(verbGroups(e), test), e);
const pairs =
  (test: (term: Term, next: Term | undefined) => boolean) =>
  (e: Essay): number =>
    perThousand(
      e.sentences.reduce(
        (sum, { tokens }) => sum + countOf(tokens, (term, at) => test(term, tokens[at + 1])),
        0,
      ),
      e,
    );

export const PATTERNS: readonly Index[] = [
  ...define("patterns", "grammar", [
    ...Object.entries(PARTS_OF_SPEECH).map(
      ([tag, title]): Entry => [
        title.toLowerCase().replace(" ", "_"),
        title,
        `Incidence of the tag ${tag}.`,
        (e) => perThousand(tagCounts(e).get(tag) ?? 0, e),
      ],
    ),
    [
      "noun_phrases",
      "Noun phrases",
      "Incidence of runs of nouns and pronouns.",
      pairs((term, next) => isNominal(term) && !(next && isNominal(next))),
    ],
    ["verb_phrases", "Verb phrases", "Incidence of verb groups.", groups(() => true)],
    [
      "infinitives",
      "Infinitives",
      "Incidence of verb groups in the infinitive.",
      groups(({ form }) => form === "infinitive"),
    ],
    [
      "negations",
      "Negations",
      "Incidence of words such as *not, never*.",
      (e) =>
        perThousand(
          countOf(e.words, ({ isNegation }) => isNegation),
          e,
        ),
    ],
  ]),
  ...define("patterns", "english", [
    [
      "gerunds",
      "Gerunds and participles",
      "Incidence of verb groups that start with an *-ing* form.",
      groups(({ form }) => form === "participle"),
    ],
    ["passives", "Passives", "Incidence of *be* with a past participle.", groups(isPassive)],
    [
      "nominalisations",
      "Nominalisations",
      "Incidence of nouns with endings such as *-tion, -ment, -ity*.",
      pairs(({ tag, base }) => tag === "NOUN" && base.length > 5 && NOMINALISATION.test(base)),
    ],
    [
      "attributive_adjectives",
      "Adjectives before a noun",
      "Their incidence.",
      pairs(({ tag }, next) => tag === "ADJ" && next?.tag === "NOUN"),
    ],
  ]),
];
