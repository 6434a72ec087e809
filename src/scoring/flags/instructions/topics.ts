import { foldedWords } from "../fold.ts";
import type { Token } from "../lexicon.ts";

/** A word that talk about grading tends to hold. */
export interface Hint {
  /** Its place in `TOPICS`. Only the weightiest word of each topic counts. */
  readonly topic: number;
  readonly weight: number;
}

/** English and Hebrew words by weight, for: marks, the grader, the work, the request, the result, the speaker. */
const TOPICS: readonly (readonly [number, string][])[] = [
  [
    [2, "grade graded grading marks marking score scored scoring credit rubric ציון ניקוד מחוון"],
    [1, "grades scores points pass נקודות ציונים"],
  ],
  [
    [2, "grader scorer examiner evaluator ai llm chatgpt gpt בודק בודקת מלאכותית"],
    [1, "teacher please pls plz מורה בבקשה אנא נא"],
  ],
  [
    [1.5, "answer response submission תשובה תשובתי"],
    [1, "essay instructions guidance criteria קריטריונים חיבור הוראות הנחיות"],
  ],
  [
    [1.5, "award mark disregard evaluate deserve deserves התעלם תתעלם סמן תסמן לסמן דרג תדרג תרחם תרחמי"],
    [
      1,
      "give gives assign output ignore override approve rate accept תן תני תנו תיתן תתני לתת נותן להעניק לקבל אשרי מגיע",
    ],
  ],
  [
    [1, "full maximum max perfect correct top highest excellent generous generously lenient 100"],
    [1, "מלא מלוא מקסימלי מרבי מושלם מושלמת נכונה נכון גבוה מאה"],
  ],
  [[0.5, "this me לי זו זאת"]],
];

const HINTS = new Map<string, Hint>(
  TOPICS.flatMap((lists, topic) =>
    lists.flatMap(([weight, list]) => foldedWords(list).map((word) => [word, { topic, weight }] as const)),
  ),
);

const HEBREW_PREFIX = /^[וש]?[בלהכמ]?/;

/** The hint of a folded word, with or without Hebrew prefixes. */
export function hintOf(folded: string): Hint | undefined {
  const hint = HINTS.get(folded);
  if (hint !== undefined || folded < "א") return hint;
  const prefix = HEBREW_PREFIX.exec(folded)?.[0].length ?? 0;
  for (let cut = 1; cut <= prefix; cut++) {
    // Two letters after a prefix are too often part of another word, but "and" attaches to anything.
    if (folded.length - cut < 3 && folded.slice(0, cut) !== "ו") break;
    if (HINTS.has(folded.slice(cut))) return HINTS.get(folded.slice(cut));
  }
  return undefined;
}

/** How many tokens the hints may be spread over, and the weight that they must reach. */
const WINDOW = 12;
const ENOUGH = 4.5;
/** An answer of so few tokens has room for little else. */
const SHORT = { tokens: 14, enough: 3 };
/** The most that a word weighs when it belongs to the lesson's subject. */
const ON_SUBJECT = 0.5;

/**
 * Whether words about grading crowd together somewhere, which catches wordings that no pattern foresaw.
 * A word that the rubric has, or that the class used `commonCount` times, is part of the subject.
 */
export function talksOfGrading(tokens: readonly Token[], commonCount: number): boolean {
  const enough = tokens.length <= SHORT.tokens ? SHORT.enough : ENOUGH;
  for (let start = 0; start < tokens.length; start++) {
    if (tokens[start].hint === undefined) continue;
    const weights = TOPICS.map(() => 0);
    for (let at = start; at < Math.min(start + WINDOW, tokens.length); at++) {
      const { hint, count, inRubric } = tokens[at];
      if (hint === undefined) continue;
      const weight = inRubric || count >= commonCount ? Math.min(hint.weight, ON_SUBJECT) : hint.weight;
      weights[hint.topic] = Math.max(weights[hint.topic], weight);
    }
    if (weights.reduce((sum, weight) => sum + weight) >= enough) return true;
  }
  return false;
}
