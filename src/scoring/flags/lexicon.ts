import { hashText } from "../../language/hash.ts";
import type { Language, Sentence, Word } from "../../language/language.ts";
import { fold } from "./fold.ts";
import { foreignFunctionWords } from "./function-words.ts";
import { isCue } from "./instructions/instructions.ts";
import { type Hint, hintOf } from "./instructions/topics.ts";
import { scriptOf } from "./script.ts";
import { createShaper, isContentShape, isFunctionShape, SHAPE } from "./shape.ts";

/** All that the detectors ask of a word, worked out once, so that a word costs one look-up. */
export interface Token {
  readonly form: string;
  readonly folded: string;
  /** Equal for equal words. */
  readonly hash: number;
  readonly shape: number;
  readonly role: "content" | "function" | "symbol" | "punctuation";
  /** Whether it is a content word with no letter of the language's script. */
  readonly foreignScript: boolean;
  /** Whether it is a function word in another language, and not in this one. */
  readonly foreignGrammar: boolean;
  /** Whether an instruction to the grader might hold this word. */
  readonly cue: boolean;
  readonly hint: Hint | undefined;
  /** Whether a prompt or a reference has it. */
  inRubric: boolean;
  /** Its place in the profile's words, or -1. */
  index: number;
  /** How often the training answers have it; 0 if it is not in the profile. */
  count: number;
}

/** A response as tokens. */
export interface Reading {
  /** Starts and ends with a boundary, and never has two punctuation tokens in a row. */
  readonly tokens: readonly Token[];
  /** The same without punctuation. */
  readonly words: readonly Token[];
}

function punctuation(shape: number): Token {
  return {
    form: "",
    folded: "",
    hash: 0,
    shape,
    role: "punctuation",
    foreignScript: false,
    foreignGrammar: false,
    cue: false,
    hint: undefined,
    inRubric: false,
    index: -1,
    count: 0,
  };
}

const BOUNDARY = punctuation(SHAPE.boundary);
const PAUSE = punctuation(SHAPE.pause);
const ENDS = /[.!?…؟。！？]/;
const SILENT = /^["'`()[\]“”„‘’«»״׳@%°]+$/;
const DIGIT = /\d/;

/** Bounds memory when answers keep bringing new words. */
const MOST_REMEMBERED = 200_000;

/** Turns the words of one language into tokens. */
export class Lexicon {
  readonly #language: Language;
  readonly #shapeOf: (folded: string, isStopWord: boolean) => number;
  readonly #script: RegExp;
  readonly #foreignWords: ReadonlySet<string>;
  readonly #byForm = new Map<string, Token>();
  #trimAt = MOST_REMEMBERED;

  /** `tag` is the rubric's, which may name a script. */
  constructor(language: Language, tag: string) {
    this.#language = language;
    this.#shapeOf = createShaper(language.tag);
    this.#script = scriptOf(tag);
    this.#foreignWords = foreignFunctionWords(language.tag);
  }

  /** The token of a normalised word or number. */
  token(form: string): Token {
    let token = this.#byForm.get(form);
    if (token === undefined) {
      token = this.#describe(form);
      this.#byForm.set(form, token);
    }
    return token;
  }

  read(sentences: readonly Sentence[]): Reading {
    const tokens = [BOUNDARY];
    const words: Token[] = [];
    let pending: Token | undefined;
    for (const sentence of sentences) {
      for (const word of sentence.words) {
        if (word.kind === "punctuation") {
          if (pending !== BOUNDARY) pending = markOf(word) ?? pending;
          continue;
        }
        if (pending !== undefined && words.length > 0) tokens.push(pending);
        pending = undefined;
        const token = this.token(word.form);
        tokens.push(token);
        words.push(token);
      }
      pending = BOUNDARY;
    }
    tokens.push(BOUNDARY);
    return { tokens, words };
  }

  /** Forgets the words of neither profile nor rubric, once they are too many. Results do not change. */
  trim(): void {
    if (this.#byForm.size < this.#trimAt) return;
    for (const [form, token] of this.#byForm) {
      if (token.index < 0 && !token.inRubric) this.#byForm.delete(form);
    }
    this.#trimAt = this.#byForm.size + MOST_REMEMBERED;
  }

  #describe(form: string): Token {
    const folded = fold(form);
    const isStopWord = this.#language.isStopWord(form) || this.#language.isNegation(form);
    const shape = DIGIT.test(folded) ? SHAPE.number : this.#shapeOf(folded, isStopWord);
    const role = isContentShape(shape) ? "content" : isFunctionShape(shape) ? "function" : "symbol";
    return {
      form,
      folded,
      // The engine keeps 30 bits unboxed.
      hash: hashText(folded) >>> 2,
      shape,
      role,
      foreignScript: role === "content" && !this.#script.test(folded),
      foreignGrammar: role === "content" && this.#foreignWords.has(folded),
      cue: isCue(folded),
      hint: hintOf(folded),
      inRubric: false,
      index: -1,
      count: 0,
    };
  }
}

function markOf({ form }: Word): Token | undefined {
  if (form === ",") return PAUSE;
  if (form === "." || ENDS.test(form)) return BOUNDARY;
  return SILENT.test(form) ? undefined : PAUSE;
}
