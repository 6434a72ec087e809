import type { Interval } from "../../metrics/bootstrap.ts";
import type { Fairness } from "../../metrics/fairness.ts";
import type { ContinuousFigures, FigureName, Figures } from "../../metrics/figures.ts";
import type { KappaBand } from "../../metrics/kappa.ts";
import type { Raters } from "../../metrics/raters.ts";
import type { Reasons } from "../../metrics/reasons.ts";
import type { Spread } from "../../metrics/spread.ts";
import type { Scale } from "../../rubric/scale.ts";

/**
 * How far two columns of scores agree, as plain JSON. As in RSMTool's short table, `qwk`, `r`, `r2`, `rmse`,
 * `smd` and `prmse` are of the trimmed system scores, and the other figures of the rounded ones.
 */
export interface Agreement extends Figures {
  /** How many rows have both a human and a system score. */
  readonly n: number;
  readonly prmse: number | null;
  /** Of `qwk`. */
  readonly band: KappaBand | null;
  readonly reasons: Reasons;
  /** 95% bootstrap intervals. */
  readonly intervals: Record<FigureName | "prmse", Interval>;
  readonly human: Spread;
  /** `trimmed` counts the scores that lay beyond the scale and were moved to its edge. */
  readonly system: Spread & { readonly trimmed: number };
  /** With the system's scores rounded to the scale, as a student would get them. */
  readonly rounded: ContinuousFigures & { readonly prmse: number | null; readonly system: Spread };
  readonly confusion: Confusion;
  readonly second: SecondRater | null;
  /** One for each column of groups. */
  readonly fairness: readonly (Fairness & { readonly by: string })[];
  readonly excluded: readonly Exclusion[];
  readonly scale: Scale;
  readonly seed: number;
}

/** `counts[i][j]` responses have the human score `values[i]` and the other side's score `values[j]`. */
export interface Confusion {
  readonly values: readonly number[];
  readonly counts: readonly (readonly number[])[];
}

export interface SecondRater extends Raters {
  /** These three are of the figures in `human`. */
  readonly band: KappaBand | null;
  readonly reasons: Reasons;
  readonly intervals: Record<FigureName, Interval>;
  /** Each rater's scores on the responses that both scored. */
  readonly scores: { readonly first: Spread; readonly second: Spread };
  readonly confusion: Confusion;
}

export interface Exclusion {
  readonly reason: string;
  readonly count: number;
  /** As a spreadsheet numbers them. In arrays they count from 1. */
  readonly rows: readonly number[];
}
