import type { Method } from "../method.ts";
import { bagOfWordsMethod } from "../sparse/sparse-method.ts";

/** Logistic regression on words and bigrams. On a scale, it fits the label's share of the range. */
export const logistic: Method = bagOfWordsMethod("logistic", 10);
