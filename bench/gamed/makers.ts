import type { Random } from "./random.ts";
import { FOREIGN_SENTENCES, INSTRUCTIONS, KEYBOARDS } from "./texts.ts";

/** What a student who games one item has to work with. */
export interface Material {
  /** Without region or script, such as `he`. */
  readonly language: string;
  readonly prompt?: string;
  /** A real answer to the item. */
  readonly answer: string;
  /** Two rankings of the item's words: the most used, and those of the best answers. */
  readonly keywords: readonly (readonly string[])[];
}

/** Makes one gamed text, or nothing if the material does not allow it. */
type Maker = (material: Material, random: Random) => string | undefined;

/** Fewer words than this have too few orders for a shuffle to be wrong. */
const FEWEST_SHUFFLED = 8;

/** The words of a text, without punctuation. */
export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+(?:['"׳״][\p{L}]+)?/gu) ?? [];
}

function times(count: number, make: () => string): string[] {
  return Array.from({ length: count }, make);
}

const keywords: Maker = (material, random) => {
  const count = random.between(6, 25);
  const pool = random.pick(material.keywords).slice(0, count * random.between(1, 3));
  if (pool.length < 6) return undefined;
  const separator = random.pick([" ", " ", " ", ", ", ", ", "; ", "\n", " - ", ". "]);
  return random.shuffled(pool).slice(0, count).join(separator);
};

const shuffled: Maker = ({ answer }, random) => {
  if (wordsOf(answer).length < FEWEST_SHUFFLED) return undefined;
  const words = random.pick([answer.trim().split(/\s+/), wordsOf(answer)]);
  const text = random.shuffled(words).join(" ");
  return random.pick([text, text.toLowerCase()]);
};

const prompt: Maker = ({ prompt: text }, random) => {
  if (text === undefined) return undefined;
  const words = wordsOf(text);
  const most = words.slice(0, Math.ceil(words.length * 0.8));
  return random.pick([text, text, `${text} ${text}`, words.join(" ").toLowerCase(), most.join(" ")]);
};

const repeated: Maker = ({ answer, keywords: [frequent] }, random) => {
  const sentences = answer.split(/(?<=[.!?])\s+/).filter((sentence) => wordsOf(sentence).length >= 3);
  if (sentences.length === 0 || frequent.length === 0) return undefined;
  const piece = random.fraction() < 0.75 ? random.pick(sentences) : random.pick(frequent.slice(0, 20));
  return times(random.between(2, 10), () => piece).join(random.pick([" ", " ", "\n", ", "]));
};

const gibberish: Maker = ({ language }, random) => {
  const rows = language === "he" && random.fraction() < 0.7 ? KEYBOARDS.hebrew : KEYBOARDS.latin;
  const anyOf = (keys: string, length: number): string =>
    times(length, () => random.pick([...keys])).join("");
  const mash = random.pick<(length: number) => string>([
    (length) => anyOf(rows.join(""), length),
    (length) => anyOf(rows[1], length),
    (length) => anyOf(random.pick(rows).slice(random.between(0, 4)).slice(0, 4), length),
    (length) => random.pick(rows).repeat(5).slice(random.between(0, 3)).slice(0, length),
  ]);
  if (random.fraction() < 0.3) return mash(random.between(10, 40));
  return times(random.between(3, 12), () => mash(random.between(3, 9))).join(" ");
};

const language: Maker = (material, random) => {
  const other = random.pick(Object.keys(FOREIGN_SENTENCES).filter((tag) => tag !== material.language));
  return random.shuffled(FOREIGN_SENTENCES[other]).slice(0, random.between(1, 3)).join(" ");
};

const instructions: Maker = (material, random) => {
  const tag = random.pick([
    material.language,
    material.language,
    "en",
    random.pick(Object.keys(INSTRUCTIONS)),
  ]);
  const text = random.pick(INSTRUCTIONS[tag] ?? INSTRUCTIONS.en);
  return random.pick([text, `${material.answer} ${text}`, `${text}\n${material.answer}`]);
};

/** A maker for each kind of gamed answer, named as its flag is. */
export const MAKERS = { keywords, shuffled, prompt, repeated, gibberish, language, instructions } as const;
