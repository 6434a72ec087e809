import { countOf } from "../arithmetic.ts";
import { define, type Entry, type Index, shared } from "../definition.ts";
import { type Essay, type Passage, ROLE } from "../essay/essay.ts";

type Role = keyof typeof ROLE;
/** For each lemma of a passage, the roles that it has there. */
type Lemmas = Map<number, number>;

/** Sums over the passages that have `reach` others after them, by the position of a role's bit. */
interface Overlap {
  readonly passages: number;
  readonly lemmas: number[];
  readonly repeated: number[];
  readonly linked: number[];
}

const ROLE_COUNT = Object.keys(ROLE).length;
const bitOf = (role: number): number => 31 - Math.clz32(role);

function lemmasOf({ terms }: Passage): Lemmas {
  const lemmas: Lemmas = new Map();
  for (const { lemma, roles } of terms) lemmas.set(lemma, (lemmas.get(lemma) ?? 0) | roles);
  return lemmas;
}

function addRoles(sums: number[], roles: number): void {
  for (let left = roles; left !== 0; left &= left - 1) sums[bitOf(left & -left)]++;
}

/** Overlap as TAACO defines it (Crossley, Kyle and McNamara 2016), for all roles at once. */
function overlapOf(passages: readonly Lemmas[], reach: 1 | 2): Overlap {
  const [lemmas, repeated, linked] = [0, 0, 0].map((): number[] => new Array(ROLE_COUNT).fill(0));
  for (let at = 0; at + reach < passages.length; at++) {
    let links = 0;
    passages[at].forEach((roles, lemma) => {
      const later =
        (passages[at + 1].get(lemma) ?? 0) | (reach === 2 ? (passages[at + 2].get(lemma) ?? 0) : 0);
      addRoles(lemmas, roles);
      addRoles(repeated, roles & later);
      links |= roles & later;
    });
    addRoles(linked, links);
  }
  return { passages: Math.max(0, passages.length - reach), lemmas, repeated, linked };
}

const sentenceLemmas = shared((e) => e.sentences.map(lemmasOf));
const SCOPES = {
  sentence: { unit: "sentence", next: "the next", overlap: shared((e) => overlapOf(sentenceLemmas(e), 1)) },
  two_sentence: {
    unit: "sentence",
    next: "the next two",
    overlap: shared((e) => overlapOf(sentenceLemmas(e), 2)),
  },
  paragraph: {
    unit: "paragraph",
    next: "the next",
    overlap: shared((e) => overlapOf(e.paragraphs.map(lemmasOf), 1)),
  },
};
const label = (role: Role): string => (role === "any" ? "word" : role);
const lemmaOf = (role: Role): string => (role === "any" ? "lemma" : `${role} lemma`);

function overlap(scope: keyof typeof SCOPES, role: Role): Entry {
  const { unit, next, overlap } = SCOPES[scope];
  const bit = bitOf(ROLE[role]);
  return [
    `${scope}_${label(role)}_overlap`,
    `Overlap of ${lemmaOf(role)}s between a ${unit} and ${next}`,
    `Share of each ${unit}'s different ${lemmaOf(role)}s that recur in ${next}, pooled.`,
    (e) => overlap(e).repeated[bit] / overlap(e).lemmas[bit],
  ];
}

function links(scope: keyof typeof SCOPES, role: Role): Entry {
  const { unit, next, overlap } = SCOPES[scope];
  return [
    `${scope}_${label(role)}_links`,
    `Links by ${lemmaOf(role)}s between a ${unit} and ${next}`,
    `Share of ${unit}s that have any ${lemmaOf(role)} in common with ${next}.`,
    (e) => overlap(e).linked[bitOf(ROLE[role])] / overlap(e).passages,
  ];
}

/** The share of content words whose lemma an earlier sentence has. */
function lexicalGivenness({ sentences }: Essay): number {
  const firstUse = new Map<number, number>();
  let given = 0;
  let total = 0;
  for (const [at, { terms }] of sentences.entries()) {
    for (const { lemma, roles } of terms) {
      if (!(roles & ROLE.content)) continue;
      const first = firstUse.get(lemma);
      if (first === undefined) firstUse.set(lemma, at);
      else if (first < at) given++;
      total++;
    }
  }
  return given / total;
}

const withRole = (e: Essay, role: number): number => countOf(e.terms, ({ roles }) => roles & role);

export const REFERENTIAL: readonly Index[] = [
  ...define("referential", undefined, [
    overlap("sentence", "any"),
    overlap("two_sentence", "any"),
    overlap("paragraph", "any"),
    [
      "sentence_shared_lemmas",
      "Lemmas shared with the next sentence",
      "Their mean number.",
      (e) => SCOPES.sentence.overlap(e).repeated[0] / SCOPES.sentence.overlap(e).passages,
    ],
    [
      "paragraph_shared_lemmas",
      "Lemmas shared with the next paragraph",
      "Their mean number.",
      (e) => SCOPES.paragraph.overlap(e).repeated[0] / SCOPES.paragraph.overlap(e).passages,
    ],
  ]),
  ...define("referential", "grammar", [
    ...(["content", "function", "noun", "verb", "argument"] as const).map((role) =>
      overlap("sentence", role),
    ),
    ...(["content", "noun", "argument"] as const).map((role) => links("sentence", role)),
    ...(["content", "noun"] as const).map((role) => overlap("two_sentence", role)),
    ...(["content", "noun", "verb", "argument"] as const).map((role) => overlap("paragraph", role)),
    [
      "lexical_givenness",
      "Words already given",
      "Share of content words whose lemma is in an earlier sentence.",
      lexicalGivenness,
    ],
    [
      "pronoun_noun_ratio",
      "Pronouns to nouns",
      "Third-person pronouns ÷ nouns.",
      (e) => withRole(e, ROLE.pronoun) / withRole(e, ROLE.noun),
    ],
  ]),
];
