import { cohesionOf } from "./cohesion.ts";
import type { Outline } from "./outline.ts";
import { createPlacement } from "./places.ts";
import type { PlaceCounts } from "./profile.ts";

/** Fewer sentences have too few orders for any to be telling. */
export const FEWEST_SENTENCES = 5;
/** Neighbouring sentences often share several words at once, so cohesion overstates its odds. */
const COHESION_WEIGHT = 0.6;

/** Makes a function that gives the log odds that an essay's sentences are shuffled. */
export function createDisorder(counts: PlaceCounts): (essay: Outline) => number {
  const placement = createPlacement(counts);
  return (essay) => -placement(essay) - COHESION_WEIGHT * cohesionOf(essay);
}
