import { shared } from "../definition.ts";
import type { Term } from "./essay.ts";

/** A run of verbs and auxiliaries, with any adverbs and negation among them. */
export interface VerbGroup {
  readonly verbs: readonly Term[];
  /** The position of its first verb among the sentence's tokens. */
  readonly at: number;
  readonly form: "finite" | "infinitive" | "participle";
  /**
   * How a finite group is joined to the sentence: as its first main clause, by a subordinator, by a
   * conjunction before a new subject, by a conjunction alone, or by nothing but a new subject pronoun.
   */
  readonly link: "main" | "dependent" | "coordinate" | "predicate" | "spliced";
}

const words = (list: string): Set<string> => new Set(list.split(" "));
const SUBORDINATORS = words(
  "because although though if unless whether while whereas since until when whenever where which who whom whose what why how that כי אשר כאשר אם",
);
/** Prepositions, unless a subject and a finite verb follow. */
const AMBIGUOUS = words("after before as like than once");
const SUBJECTS = words("i we he she they you it there");
const JOINERS = words('so ; : " - -- (');
/** Verbs that take a clause without "that". */
const REPORTING = words(
  "think know say believe feel hope guess mean wish tell realize see bet suppose show find agree",
);

export const isVerb = ({ tag }: Term): boolean => tag === "VERB" || tag === "AUX";
export const isNominal = ({ tag }: Term): boolean => tag === "NOUN" || tag === "PROPN" || tag === "PRON";
const isInsideGroup = ({ tag, form }: Term): boolean => tag === "ADV" || (tag === "PART" && form !== "to");
const isHebrewInfinitive = ({ form, base }: Term): boolean =>
  form[0] === "ל" && (base[0] !== "ל" || form[1] === "ל");

function formOf(first: Term, before: Term | undefined): VerbGroup["form"] {
  if (before?.form === "to" || isHebrewInfinitive(first)) return "infinitive";
  return first.form.endsWith("ing") && first.form !== first.base ? "participle" : "finite";
}

/** Finds a sentence's verb groups from its parts of speech. There is no parser, so this is an estimate. */
export function verbGroupsOf(tokens: readonly Term[]): VerbGroup[] {
  const groups: VerbGroup[] = [];
  let hasMain = false;
  let previous: Term | undefined;
  // What has come since the last finite verb.
  let subordinated = false;
  let joined = false;
  let hasSubject = false;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (!isVerb(token)) {
      const opensClause = AMBIGUOUS.has(token.form) && SUBJECTS.has(tokens[at + 1]?.form);
      const isSubordinator =
        SUBORDINATORS.has(token.form) && token.tag !== "DET" && (at > 0 || token.form !== "that");
      if (opensClause || isSubordinator || (token.tag === "SCONJ" && !AMBIGUOUS.has(token.form)))
        subordinated = true;
      else if (token.tag === "CCONJ" || JOINERS.has(token.form)) {
        joined = true;
        hasSubject = false;
      } else if (isNominal(token)) hasSubject = true;
      continue;
    }
    const first = at;
    const verbs = [token];
    for (let next = at + 1; next < tokens.length && tokens[at].tag === "AUX"; next++) {
      if (isVerb(tokens[next]) && !isHebrewInfinitive(tokens[next])) {
        verbs.push(tokens[next]);
        at = next;
      } else if (!isInsideGroup(tokens[next])) break;
    }
    const form = formOf(token, tokens[first - 1]);
    let link: VerbGroup["link"] = "dependent";
    if (form === "finite") {
      if (joined && !hasSubject && previous && !subordinated) link = "predicate";
      else if (subordinated) link = "dependent";
      else if (!hasMain) link = "main";
      else if (joined) link = "coordinate";
      else if (startsAfresh(tokens, first) && !REPORTING.has(previous?.base ?? "")) link = "spliced";
      hasMain ||= link === "main";
      previous = tokens[at];
      subordinated = joined = hasSubject = false;
    }
    groups.push({ verbs, at: first, form, link });
  }
  return groups;
}

/** Whether a subject pronoun comes before this verb, and not after a noun as in "the book I read". */
function startsAfresh(tokens: readonly Term[], verb: number): boolean {
  return (
    SUBJECTS.has(tokens[verb - 1]?.form) &&
    tokens[verb - 2]?.tag !== "NOUN" &&
    tokens[verb - 2]?.tag !== "VERB"
  );
}

export const sentenceGroups = shared((e) => e.sentences.map(({ tokens }) => verbGroupsOf(tokens)));
export const verbGroups = shared((e) => {
  const all: VerbGroup[] = [];
  for (const groups of sentenceGroups(e)) for (const group of groups) all.push(group);
  return all;
});
export const clauses = shared((e) =>
  verbGroups(e).filter(({ form, link }) => form === "finite" && link !== "predicate"),
);
