import { roundHalfEven, roundTo } from "../metrics/rounding.ts";
import { scaleOf } from "../rubric/rubric.ts";
import type { Rubric } from "../rubric/schema.ts";

/**
 * Makes an item's total from its categories' values, given in the item's order: their weighted sum less
 * that of the misconceptions, never below an empty answer's, and stretched to the rubric's range if it has one.
 */
export function createTotaller(rubric: Rubric, item: string): (values: readonly number[]) => number {
  const { categories, weights = {}, total: range = rubric.total } = rubric.items[item];
  let lowest = 0;
  let attainable = 0;
  const terms = categories.map((name) => {
    const { misconception, weight: ownWeight } = rubric.categories[name];
    const { min, max } = scaleOf(rubric, name);
    const weight = weights[name] ?? ownWeight ?? (misconception ? 0 : 1);
    if (misconception) return { min, weight: -weight };
    lowest += weight * min;
    attainable += weight * (max - min);
    return { min, weight };
  });
  return (values: readonly number[]): number => {
    let earned = 0;
    for (let at = 0; at < terms.length; at++) earned += terms[at].weight * (values[at] - terms[at].min);
    earned = Math.max(0, earned);
    if (!range) return roundTo(lowest + earned, 6);
    const above = attainable > 0 ? ((range.max - range.min) * earned) / attainable : 0;
    if (!range.step) return roundTo(range.min + above, 2);
    return Math.min(range.max, roundTo(range.min + range.step * roundHalfEven(above / range.step), 6));
  };
}
