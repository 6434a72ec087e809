import { kappaReaches } from "../../metrics/kappa.ts";
import { momentsOf } from "../../metrics/pairs.ts";
import {
  contrastOf,
  EXAMPLES_TO_TRUST,
  findNeed,
  LABELS_TO_TRUST,
  READY_KAPPA,
} from "../../scoring/readiness.ts";
import type { CategoryRow, CurveRow, RaterRow, ReadinessRow } from "../evaluation.ts";
import type { Study } from "../study.ts";
import { SMALLEST_CELL } from "./agreement.ts";

type Advice = Pick<ReadinessRow, "outlook" | "moreLabels" | "advice">;

/** With fewer examples of its rarer side, a flat curve is no reason to give up on a category. */
const EXAMPLES_TO_JUDGE = 30;
/** A teacher would sooner reword a category than label more than this many times as much. */
const MOST_GROWTH = 10;
/** The trend is taken from this many of a curve's largest sizes. */
const TREND_POINTS = 3;
/** Two raters' agreement is heeded from this many double-scored responses. */
const DOUBLE_SCORED = 30;
/** The fall from human agreement that Williamson et al. (2012) accept. */
const MOST_DEGRADATION = 0.1;

/** Whether a category is ready for students and, if not, what would help. */
export function judgeReadiness(
  { rubric, examples }: Pick<Study, "rubric" | "examples">,
  row: CategoryRow,
  curve: readonly CurveRow[],
  raters: RaterRow | undefined,
): ReadinessRow {
  const { method, category, qwk: kappa, low, high, band } = row;
  const counts = examples.get(category) ?? [];
  const labels = counts.reduce((sum, count) => sum + count, 0);
  const contrast = contrastOf(counts);
  const bound = rubric.ready ?? READY_KAPPA;
  const need = findNeed(rubric, category, counts, kappa);
  const isRated = raters !== undefined && raters.n >= DOUBLE_SCORED;
  const say = (outlook: Advice["outlook"], advice: string, moreLabels: number | null = null): Advice => ({
    outlook,
    moreLabels,
    advice,
  });

  function advise(): Advice {
    if (contrast < EXAMPLES_TO_TRUST || labels < LABELS_TO_TRUST)
      return say("more-labels", `Too few examples. It ${need}.`);
    if (kappa === null) return say("unknown", `This evaluation could not measure it. ${row.reason}`);
    if (row.n < SMALLEST_CELL) {
      return say(
        "unknown",
        `Fewer than ${SMALLEST_CELL} answers were judged, so its kappa is mostly luck. Label or hold out more, and evaluate again.`,
      );
    }
    if (need === undefined) {
      const cautions = [
        low !== null && !kappaReaches(low, bound) && `its interval reaches below ${bound}`,
        isRated && (raters.degradation ?? 0) < -MOST_DEGRADATION && "two people agree clearly better",
      ].filter(Boolean);
      const though = `, though ${cautions.join(" and ")}. Check a sample of its verdicts`;
      return say("ready", `Ready for students${cautions.length > 0 ? though : ""}.`);
    }
    if (isRated && raters.humanKappa !== null && !kappaReaches(raters.humanKappa, bound)) {
      return say(
        "reword",
        `Two raters agree on it only at ${raters.humanKappa.toFixed(2)}. Reword it until people agree; more labels will not help before that.`,
      );
    }
    const points = curve
      .filter(({ heldOutKappa, labels }) => heldOutKappa !== null && labels > 0)
      .slice(-TREND_POINTS);
    const needed = points.length > 1 ? labelsNeeded(points, kappa, bound) : undefined;
    if (needed !== undefined && needed <= MOST_GROWTH * labels) {
      const more = roundUp(Math.max(needed - labels, 0.1 * labels));
      return say(
        "more-labels",
        `Label about ${more} more answers. Its learning curve is still rising, and at that rate would reach ${bound}.`,
        more,
      );
    }
    if (contrast < EXAMPLES_TO_JUDGE) {
      const more = roundUp(labels * (EXAMPLES_TO_JUDGE / contrast - 1));
      return say(
        "more-labels",
        `Only ${contrast} answers differ from its usual label. Label about ${more} more answers, or pick some that differ, and evaluate again.`,
        more,
      );
    }
    if (needed === undefined)
      return say(
        "unknown",
        "A learning curve (--curve) would show whether more labels or a new wording is needed.",
      );
    if (high !== null && kappaReaches(high, bound)) {
      const more = roundUp(labels);
      return say(
        "more-labels",
        `Its curve shows no clear rise, but its interval includes ${bound}. Label about ${more} more answers to settle it.`,
        more,
      );
    }
    return say(
      "reword",
      "More labels are unlikely to help: its learning curve is too flat. Reword it as one idea that a grader can point at, and check the labels of its confident disagreements.",
    );
  }
  return { method, category, kappa, low, high, band, ...advise() };
}

/**
 * Extends the curve as `kappa = limit - slope / sqrt(labels)`, the usual power law with its exponent fixed,
 * since a few noisy points cannot settle it. The line goes through the evaluation's own kappa.
 */
function labelsNeeded(points: readonly CurveRow[], kappa: number, bound: number): number {
  const reaches = points.map(({ labels }) => labels ** -0.5);
  const { covariance, humanVariance } = momentsOf({
    human: reaches,
    system: points.map(({ heldOutKappa }) => heldOutKappa ?? 0),
  });
  const last = reaches[reaches.length - 1];
  // A noisy curve can rise so steeply that its limit would be above a kappa of 1.
  const slope = Math.min(-covariance / humanVariance, (1 - kappa) / last);
  const reach = last - (bound - kappa) / slope;
  return slope > 0 && reach > 0 ? reach ** -2 : Number.POSITIVE_INFINITY;
}

/** To one significant digit, or a half of one, and at least to tens: an estimate must not look exact. */
function roundUp(count: number): number {
  const unit = Math.max(10, 10 ** Math.floor(Math.log10(count)) / 2);
  return Math.ceil(count / unit) * unit;
}
