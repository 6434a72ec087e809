import { isFamiliar } from "./familiar.ts";
import { HAND_COUNT, isOnKeyboard, mashingProbabilities } from "./keyboard.ts";
import { createLetterModel } from "./letters.ts";
import type { Token } from "./lexicon.ts";
import type { Counts } from "./profile.ts";

const FEWEST_LETTERS = 7;
/** The log odds that each letter must bring, so that a long text in an unseen language does not add up. */
const MARGIN = 0.1;
/** Mashing makes short real words by chance, but hardly a longer one. */
const LONGEST_BY_CHANCE = 2;
/** The log odds that each letter of a familiar word counts against mashing. */
const FAMILIAR_LETTER = 0.7;
/** Each doubled letter after the second: "nooooo" is emphasis, and only a long run is a held key. */
const HELD_KEY = 0.6;

/** Makes a function that gives the log odds that words came from mashing a keyboard. */
export function createGibberishMeasure(counts: Counts): (words: readonly Token[], own: number) => number {
  const probability = createLetterModel(counts.letterLetter);
  const moves = new Map<number, readonly number[]>();
  /** For each way of mashing, the log odds that one letter after another brings. */
  const oddsOf = (first: number, second: number): readonly number[] => {
    const key = first * 0x10000 + second;
    let odds = moves.get(key);
    if (odds === undefined) {
      const written = probability(first, second);
      odds = mashingProbabilities(first, second).map((mashed) => Math.log(mashed / written) - MARGIN);
      moves.set(key, odds);
    }
    return odds;
  };

  return (words, own) => {
    const strange: string[] = [];
    let strangeLetters = 0;
    let familiarLetters = 0;
    for (const word of words) {
      if (!isFamiliar(word, own)) {
        strange.push(word.folded);
        strangeLetters += word.folded.length;
      } else if (word.folded.length > LONGEST_BY_CHANCE) familiarLetters += word.folded.length;
    }
    if (strangeLetters < FEWEST_LETTERS || strangeLetters <= familiarLetters) return 0;

    const odds = new Array<number>(HAND_COUNT).fill(0);
    let held = 0;
    for (const word of strange) {
      for (let at = 1; at < word.length; at++) {
        const first = word.charCodeAt(at - 1);
        const second = word.charCodeAt(at);
        if (!isOnKeyboard(first) || !isOnKeyboard(second)) continue;
        if (first === second && word.charCodeAt(at - 2) === first) {
          held++;
          continue;
        }
        const move = oddsOf(first, second);
        for (let hand = 0; hand < HAND_COUNT; hand++) odds[hand] += move[hand];
      }
    }
    const heldOdds = held * 2 > strangeLetters ? held * HELD_KEY : 0;
    return Math.max(...odds) + heldOdds - familiarLetters * FAMILIAR_LETTER;
  };
}
