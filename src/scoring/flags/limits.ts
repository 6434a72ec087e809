import type { Measures } from "./profile.ts";

interface Rule {
  /** The share of the class's own answers that may pass the limit. */
  readonly share: number;
  /** The lowest limit: weaker evidence never flags, however regular the class is. */
  readonly floor: number;
  /** The highest limit, so that gamed answers among the training rows do not switch a flag off. */
  readonly ceiling: number;
}

const RULES: Readonly<Record<keyof Measures, Rule>> = {
  shuffled: { share: 0.006, floor: 1.5, ceiling: 6 },
  keywords: { share: 0.004, floor: 4, ceiling: 12 },
  list: { share: 0.002, floor: 4, ceiling: 9 },
  gibberish: { share: 0.001, floor: 4, ceiling: 10 },
  language: { share: 0.001, floor: 4, ceiling: 10 },
};

/** With this many answers the floor is halfway up to the ceiling: few answers say little about the rare ones. */
const FEW_ANSWERS = 20;

function limitOf(values: Float64Array, { share, floor, ceiling }: Rule): number {
  const rare = values.sort().at(-1 - Math.floor(share * values.length)) ?? floor;
  const cautious = floor + ((ceiling - floor) * FEW_ANSWERS) / (FEW_ANSWERS + values.length);
  // Rounding up keeps the last bits of a logarithm out of the model file.
  return Math.ceil(100 * Math.min(Math.max(rare, cautious), ceiling)) / 100;
}

/** For each measure, the value that hardly any of the class's own answers passes. */
export function learnLimits(measured: readonly Measures[]): Measures {
  const limit = (name: keyof Measures): number =>
    limitOf(new Float64Array(measured.map((measures) => measures[name])), RULES[name]);
  return {
    shuffled: limit("shuffled"),
    keywords: limit("keywords"),
    list: limit("list"),
    gibberish: limit("gibberish"),
    language: limit("language"),
  };
}
