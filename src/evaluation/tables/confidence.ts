import { roundHalfEven } from "../../metrics/rounding.ts";
import type { CalibrationRow, ReviewRow } from "../evaluation.ts";
import type { HeldOut } from "../held-out.ts";
import { kappaOf, meanOf } from "../statistics.ts";

const BINS = 10;
/** In percent. */
const REVIEWED = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50];

/** Confidence against accuracy, and the expected calibration error of Naeini et al. (2015). */
export function measureCalibration({ method, verdicts }: HeldOut): {
  rows: CalibrationRow[];
  error: number | null;
} {
  const bins = Array.from({ length: BINS }, () => ({ n: 0, confidence: 0, right: 0 }));
  for (const { human, system, confidences, weights } of verdicts.values()) {
    for (const [at, confidence] of confidences.entries()) {
      const bin = bins[Math.min(BINS - 1, Math.floor(confidence * BINS))];
      bin.n += weights[at];
      bin.confidence += weights[at] * confidence;
      if (human[at] === system[at]) bin.right += weights[at];
    }
  }
  const total = bins.reduce((sum, { n }) => sum + n, 0);
  const gaps = bins.reduce((sum, { confidence, right }) => sum + Math.abs(confidence - right), 0);
  const rows = bins.flatMap(({ n, confidence, right }, at) =>
    n > 0
      ? [
          {
            method,
            from: at / BINS,
            to: (at + 1) / BINS,
            n: Math.ceil(n - 1e-6),
            confidence: confidence / n,
            accuracy: right / n,
          },
        ]
      : [],
  );
  return { rows, error: total > 0 ? gaps / total : null };
}

/** The mean kappa as a person takes over more and more of the least confident verdicts, of any category. */
export function measureReview({ method, verdicts }: HeldOut): ReviewRow[] {
  const all = [...verdicts.values()];
  const sorted = Float64Array.from(all.flatMap(({ confidences }) => confidences)).sort();
  return REVIEWED.map((percent) => {
    const count = roundHalfEven((percent / 100) * sorted.length);
    const bound = sorted[count];
    // Verdicts of equal confidence are taken as they come, until the share is met.
    let ties = count - sorted.indexOf(bound);
    const kappas = all.map(({ human, system, confidences, weights }) => {
      const isReviewed = (at: number): boolean =>
        confidences[at] < bound || (confidences[at] === bound && ties-- > 0);
      return kappaOf({
        human,
        weights,
        system: system.map((value, at) => (isReviewed(at) ? human[at] : value)),
      });
    });
    return { method, share: percent / 100, kappa: meanOf(kappas) };
  });
}
