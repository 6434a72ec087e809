import { define, type Entry, type Index, perThousand } from "../definition.ts";
import { RHETORIC_KINDS, WORD_CLASSES } from "../lists/kinds.ts";
import { classIncidence } from "./categories.ts";
import { countPhrases } from "./connectives.ts";

const ACADEMIC = 1 << WORD_CLASSES.indexOf("academic");

const DESCRIPTIONS: Record<
  (typeof RHETORIC_KINDS)[number],
  readonly [name: string, title: string, examples: string]
> = {
  hedge: ["hedges", "Hedges", "perhaps, tends to"],
  amplifier: ["amplifiers", "Amplifiers", "very, without a doubt"],
  example: ["example_phrases", "Examples", "for instance, such as"],
  evidence: ["evidence_phrases", "Evidence and sources", "according to, studies show"],
  counterargument: ["counterargument_phrases", "Counter-arguments", "some may argue, admittedly"],
  concluding: ["concluding_phrases", "Concluding language", "in conclusion, all in all"],
  opinion: ["opinion_phrases", "Statements of opinion", "I believe, in my view"],
  recommendation: ["recommendation_phrases", "Recommendations", "should, it is important"],
  comparison: ["comparison_phrases", "Comparisons", "than, compared with"],
  vague: ["vague_words", "Vague words", "stuff, a lot"],
  informal: ["informal_words", "Informal words", "gonna, cool"],
};

export const RHETORIC: readonly Index[] = define("rhetoric", "grammar", [
  ...RHETORIC_KINDS.map((kind): Entry => {
    const [name, title, examples] = DESCRIPTIONS[kind];
    return [
      name,
      title,
      `Incidence of phrases such as *${examples}*.`,
      (e) => perThousand(countPhrases(e, kind), e),
    ];
  }),
  [
    "academic_words",
    "Academic words",
    "Incidence of words such as *factor, demonstrate*.",
    classIncidence("academic"),
  ],
  [
    "distinct_academic_words",
    "Different academic words",
    "Their number, as lemmas.",
    (e) => new Set(e.terms.filter(({ classes }) => classes & ACADEMIC).map(({ lemma }) => lemma)).size,
  ],
]);
