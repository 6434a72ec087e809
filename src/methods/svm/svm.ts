import type { Method } from "../method.ts";
import { bagOfWordsMethod } from "../sparse/sparse-method.ts";

/** A linear support vector machine on words and bigrams. */
export const svm: Method = bagOfWordsMethod("hinge", 1);
