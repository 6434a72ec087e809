import { createForeignMeasure } from "./foreign.ts";
import { createGibberishMeasure } from "./gibberish.ts";
import { createKeywordMeasure, listLength } from "./keywords.ts";
import type { Reading } from "./lexicon.ts";
import { OrderModel } from "./order.ts";
import type { Counts, Measures } from "./profile.ts";
import { isFunctionShape } from "./shape.ts";
import { createShuffleMeasure } from "./shuffled.ts";

/** What we assume of the share of function words before any answer, and how many words that is worth. */
const ASSUMED = { share: 0.2, words: 50 };
/** The share of neighbours that may be unlike the counted ones, in an answer to a wholly new item. */
const NEW_ITEM_DOUBT = 0.3;

/**
 * Makes a function that measures how unlike the class's answers a text is; higher is more suspicious.
 * `own` is 1 for a training answer, to leave it out of the counts that judge it, and otherwise 0.
 * `novelty` is 0 for the items that were counted, and `noveltyOf` for others.
 */
export function createMeasures(counts: Counts, novelty = 0): (reading: Reading, own: number) => Measures {
  const order = new OrderModel(counts, novelty * NEW_ITEM_DOUBT);
  const functionCount =
    order.total * order.shares.reduce((sum, share, shape) => sum + (isFunctionShape(shape) ? share : 0), 0);
  const functionShare =
    (functionCount + ASSUMED.share * ASSUMED.words) / (functionCount + counts.contentCount + ASSUMED.words);
  const shuffled = createShuffleMeasure(counts, order);
  const keywords = createKeywordMeasure(counts, order, functionShare);
  const gibberish = createGibberishMeasure(counts);
  const foreign = createForeignMeasure(counts, functionShare);
  return (reading, own) => ({
    shuffled: shuffled(reading, own),
    keywords: keywords(reading.words, own),
    list: listLength(reading.tokens),
    gibberish: gibberish(reading.words, own),
    language: foreign(reading.words, own),
  });
}
