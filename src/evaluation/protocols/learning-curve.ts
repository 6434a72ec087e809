import { createRandom, shuffle } from "../../learn/random.ts";
import type { Settings } from "../options.ts";
import { chooseSplitter } from "../splitters.ts";
import type { Study } from "../study.ts";
import { eachRepeat, type Plan } from "./plan.ts";

const DEFAULT_HOLD_OUT = 0.25;
const SMALLEST_SIZE = 25;

/** Nested training sets against one held-out set. Each repeat draws them in another order. */
export function learningCurve(study: Study, settings: Settings): Plan {
  // The least that can be held out is one group.
  const { holdOut = Math.max(DEFAULT_HOLD_OUT, 1 / new Set(study.groups).size), seed, repeats } = settings;
  const { split, partitions } = chooseSplitter(study, { holdOut, seed });
  const [{ train, test }] = partitions(0);
  const sizes = [...new Set(settings.sizes ?? doublings(train.length))]
    .filter((size) => size < train.length)
    .sort((a, b) => a - b)
    .concat(train.length);
  const curve = eachRepeat(repeats, (repeat) => {
    const order = shuffle([...train], createRandom(seed, repeat, 2));
    return sizes.map((size) => ({ train: order.slice(0, size), test, repeat, size }));
  });
  return {
    split,
    trials: curve.filter(({ size }) => size === train.length),
    curve,
    models: `One model for each category, trained on nested sets of ${sizes.join(", ")} responses`,
  };
}

/** Stops short of the whole, since two points close together would show only noise between them. */
function doublings(whole: number): number[] {
  const sizes: number[] = [];
  for (let size = Math.min(SMALLEST_SIZE, Math.ceil(whole / 4)); size < 0.8 * whole; size *= 2)
    sizes.push(size);
  return sizes;
}
