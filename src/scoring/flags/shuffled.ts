import type { Reading } from "./lexicon.ts";
import type { OrderModel } from "./order.ts";

/** A shorter answer has too few orders for any to be telling. */
const FEWEST_WORDS = 5;
/** Log odds below which an answer is plainly in order, and is spared the costly step. */
const PLAINLY_ORDERED = -10;
/** How many of the answer's words compete to follow each word. */
const RIVALS = 16;

/**
 * The log odds that an answer's words are in random order rather than in the class's.
 *
 * The weight of an order is the product of its neighbours' affinities. Words of one topic have affinity even
 * when shuffled, so each word's real successor is compared with other words of the same answer.
 */
export function disorder({ tokens, words }: Reading, order: OrderModel, own: number): number {
  if (words.length < FEWEST_WORDS) return 0;
  // The first and the last token are the same boundary, so the tokens form a ring.
  const ring = tokens.length - 1;
  let odds = 0;
  for (let at = 0; at < ring; at++) odds -= Math.log(order.affinity(tokens[at], tokens[at + 1], own));
  if (odds < PLAINLY_ORDERED) return odds;

  const rivals = Math.min(RIVALS, ring - 1);
  for (let at = 0; at < ring; at++) {
    let sum = order.affinity(tokens[at], tokens[at + 1], own);
    for (let rival = 1; rival < rivals; rival++) {
      const place = (at + 1 + Math.floor((rival * (ring - 1)) / rivals)) % ring;
      sum += order.affinity(tokens[at], tokens[place], 0);
    }
    odds += Math.log(sum / rivals);
  }
  return odds;
}
