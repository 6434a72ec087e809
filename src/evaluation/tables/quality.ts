import type { QualityRow } from "../evaluation.ts";
import { type HeldOut, partVerdicts } from "../held-out.ts";
import { kappaOf, meanOf } from "../statistics.ts";
import type { Study } from "../study.ts";
import type { Grading } from "../totals.ts";

const QUALITIES = ["low", "middle", "high"] as const;

/** Scorers err most on partly right answers, which one figure for all answers hides. */
export function measureQuality(
  study: Study,
  { method, verdicts }: HeldOut,
  gradings: ReadonlyMap<string, Grading>,
): QualityRow[] {
  const qualities = study.responses.map(({ item, labels }) => {
    const grading = gradings.get(item);
    const total = grading?.totalOf(labels);
    if (!grading || total === undefined) return undefined;
    // A total on a boundary is in the middle, so that on a scale of 0 to 3 both 1 and 2 are.
    const thirds = (3 * (total - grading.scale.min)) / (grading.scale.max - grading.scale.min);
    return QUALITIES[Number(thirds > 0.995) + Number(thirds > 2.005)];
  });
  const byCategory = [...verdicts.values()].map((own) => partVerdicts(own, (at) => qualities[own.rows[at]]));
  return QUALITIES.map((quality) => {
    const parts = byCategory.flatMap((each) => each.get(quality) ?? []);
    const [tooLow, exact, tooHigh] = [-1, 0, 1].map((sign) => {
      let matching = 0;
      let all = 0;
      for (const { human, system, weights } of parts) {
        for (const [at, weight] of weights.entries()) {
          all += weight;
          if (Math.sign(system[at] - human[at]) === sign) matching += weight;
        }
      }
      return all > 0 ? matching / all : null;
    });
    const n = new Set(parts.flatMap(({ rows }) => rows)).size;
    // Where all the labels of a third are equal, its kappa is 0 after a single error, which says nothing.
    const varied = parts.filter(({ human }) => human.some((label) => label !== human[0]));
    return { method, quality, n, kappa: meanOf(varied.map(kappaOf)), exact, tooHigh, tooLow };
  });
}
