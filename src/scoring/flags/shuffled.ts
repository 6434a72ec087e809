import { familiarShare, strangeShare } from "./familiar.ts";
import type { Reading } from "./lexicon.ts";
import type { OrderModel } from "./order.ts";
import type { Counts } from "./profile.ts";

/** A shorter answer has too few orders for any to be telling. */
const FEWEST_WORDS = 5;
/** Log odds at which an answer is plainly in order. Most get there within a sentence, and we stop reading. */
const PLAINLY_ORDERED = -13;
/** How many of the answer's words compete to follow each word. */
const RIVALS = 16;

/**
 * The log odds that an answer's words are in random order rather than in the class's.
 *
 * The weight of an order is the product of its neighbours' affinities. Words of one topic have affinity even
 * when shuffled, so each word's real successor is compared with other words of the same answer.
 */
function disorder({ tokens, words }: Reading, order: OrderModel, own: number): number {
  if (words.length < FEWEST_WORDS) return 0;
  // The first and the last token are the same boundary, so the tokens form a ring.
  const ring = tokens.length - 1;
  let odds = 0;
  for (let at = 0; at < ring; at++) {
    odds -= Math.log(order.affinity(tokens[at], tokens[at + 1], own));
    if (odds < PLAINLY_ORDERED) return odds;
  }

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

/** An answer is judged in full if it has this much of the class's usual share of familiar words. */
const FAMILIAR_ENOUGH = 0.7;

/** Makes a function that measures disorder, discounted where the counts know little of an answer's words. */
export function createShuffleMeasure(
  counts: Counts,
  order: OrderModel,
): (reading: Reading, own: number) => number {
  const enough = FAMILIAR_ENOUGH * (1 - strangeShare(counts));
  return (reading, own) => {
    const odds = disorder(reading, order, own);
    return odds <= 0 ? odds : odds * Math.min(familiarShare(reading.words, own) / enough, 1);
  };
}
