import type { FeedbackPolicy } from "../../rubric/schema.ts";

/** How certain a verdict must be to stand without a person, if it finds a gap and if it finds none. */
const LEAST_CERTAINTY: Record<NonNullable<FeedbackPolicy["worse"]>, { gap: number; fine: number }> = {
  neither: { gap: 0.75, fine: 0.75 },
  nagging: { gap: 0.9, fine: 0.6 },
  missing: { gap: 0.6, fine: 0.9 },
};

/**
 * One minus the expected error, counted in serious errors: two steps, or 40% of a long scale. On a binary
 * category this is the confidence. On a long scale the exact value is never likely, and near is what counts.
 */
function certaintyOf(probabilities: readonly number[], level: number): number {
  const steps = probabilities.length - 1;
  const serious = Math.min(steps, Math.max(2, 0.4 * steps));
  let error = 0;
  for (let other = 0; other <= steps; other++) {
    error += probabilities[other] * Math.min(1, Math.abs(other - level) / serious);
  }
  return 1 - error;
}

export function isDoubtful(
  probabilities: readonly number[],
  level: number,
  isGap: boolean,
  worse: FeedbackPolicy["worse"] = "neither",
): boolean {
  return certaintyOf(probabilities, level) < LEAST_CERTAINTY[worse][isGap ? "gap" : "fine"];
}
