import type { Measures } from "./profile.ts";

interface Rule {
  /** The share of the class's own answers that may pass the limit. */
  readonly share: number;
  /** The lowest limit: weaker evidence never flags, however regular the class is. */
  readonly floor: number;
  /** The highest limit, so that gamed answers among the training rows do not switch a flag off. */
  readonly ceiling: number;
  /** What the limit gains for a wholly new item. */
  readonly newItem: number;
}

const RULES: Readonly<Record<keyof Measures, Rule>> = {
  shuffled: { share: 0.006, floor: 1.5, ceiling: 6, newItem: 5 },
  keywords: { share: 0.004, floor: 4, ceiling: 12, newItem: 6 },
  list: { share: 0.002, floor: 4, ceiling: 9, newItem: 3 },
  gibberish: { share: 0.001, floor: 4, ceiling: 10, newItem: 10 },
  language: { share: 0.001, floor: 4, ceiling: 10, newItem: 4 },
};

/** Few answers say little about the rare ones: the floor starts at the ceiling, and sinks as they outnumber this. */
const FEW_ANSWERS = 6;

/** What this share of a class does is its way of answering, and lifts the ceiling to this many times as much. */
const HABIT = { share: 0.05, headroom: 2 };

function limitOf(values: Float64Array, { share, floor, ceiling }: Rule): number {
  values.sort();
  const habit = values.at(-1 - Math.ceil(HABIT.share * values.length)) ?? 0;
  // A new answer passes the kth highest of n with probability k / (n + 1).
  const rare = values.at(-Math.max(Math.floor(share * (values.length + 1)), 1)) ?? 0;
  const lowest = floor + (ceiling - floor) * Math.sqrt(FEW_ANSWERS / (FEW_ANSWERS + values.length));
  const highest = Math.max(ceiling, HABIT.headroom * habit);
  // Rounding up keeps the last bits of a logarithm out of the model file.
  return Math.ceil(100 * Math.min(Math.max(rare, lowest), highest)) / 100;
}

function eachMeasure(measure: (name: keyof Measures) => number): Measures {
  return {
    shuffled: measure("shuffled"),
    keywords: measure("keywords"),
    list: measure("list"),
    gibberish: measure("gibberish"),
    language: measure("language"),
  };
}

/** For each measure, the value that hardly any of the class's own answers passes. */
export function learnLimits(measured: readonly Measures[]): Measures {
  return eachMeasure((name) =>
    limitOf(new Float64Array(measured.map((measures) => measures[name])), RULES[name]),
  );
}

/**
 * How new, from 0 to 1, an item is that the profile has hardly seen. The answers to one question share turns
 * of phrase that honest answers to another lack; the more items it saw, the more it knows the language itself.
 */
export function noveltyOf(trainedItems: number): number {
  return 1 / Math.sqrt(Math.max(trainedItems, 1));
}

/** The limits for a new item. */
export function relaxLimits(limits: Measures, novelty: number): Measures {
  return eachMeasure((name) => limits[name] + novelty * RULES[name].newItem);
}
