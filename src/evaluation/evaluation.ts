import type { MethodName } from "../methods/methods.ts";
import type { Interval } from "../metrics/bootstrap.ts";
import type { FigureName, Figures } from "../metrics/figures.ts";
import type { KappaBand } from "../metrics/kappa.ts";
import type { Scale } from "../rubric/scale.ts";
import type { Evidence } from "../scoring/result.ts";
import type { Pile } from "../scoring/tree.ts";
import type { ProtocolName } from "./protocols/names.ts";

// An evaluation is plain JSON. Its tables are lists of flat rows, so each is also a CSV file. Unless a row
// says otherwise, its `kappa` is quadratic weighted kappa, which on a binary category is Cohen's, `low` and
// `high` are that figure's 95% bootstrap interval, and an undefined figure is null.

/** How the rows were split into training and held-out ones. */
export type Split =
  | { readonly kind: "folds"; readonly folds: number }
  | { readonly kind: "hold-out"; readonly share: number }
  /** By the table's `fold` column. */
  | { readonly kind: "given-folds"; readonly folds: number }
  | { readonly kind: "test-file" }
  | { readonly kind: "items" };

export interface Evaluation {
  /** Of this format. */
  readonly version: 1;
  /** The first method's mean kappa over categories. */
  readonly kappa: number | null;
  readonly protocol: ProtocolName;
  /** The verdict and the details of a report are of the first. */
  readonly methods: readonly MethodName[];
  readonly split: Split;
  readonly repeats: number;
  readonly seed: number;
  /** The design in a sentence or two, fit for a paper's method section. */
  readonly design: string;
  readonly title: string | null;
  /** How many responses were given, and how many of them were judged while held out. */
  readonly responses: { readonly given: number; readonly judged: number };
  /** The kappa from which a category is ready for students. */
  readonly readyKappa: number;
  readonly categories: readonly {
    readonly name: string;
    readonly description: string | null;
    readonly scale: Scale;
  }[];
  readonly items: readonly { readonly name: string; readonly language: string }[];
  readonly tables: Tables;
  /** Every held-out verdict, if they were asked for. */
  readonly verdicts?: readonly VerdictRow[];
}

/** A table is empty where it does not apply. */
export interface Tables {
  readonly summary: readonly SummaryRow[];
  readonly comparisons: readonly ComparisonRow[];
  readonly readiness: readonly ReadinessRow[];
  readonly categories: readonly CategoryRow[];
  readonly intervals: readonly IntervalRow[];
  readonly items: readonly ItemRow[];
  readonly curves: readonly CurveRow[];
  readonly holistic: readonly HolisticRow[];
  readonly tree: readonly TreeRow[];
  readonly confusion: readonly ConfusionRow[];
  readonly raters: readonly RaterRow[];
  readonly groups: readonly GroupRow[];
  readonly fairness: readonly FairnessRow[];
  readonly quality: readonly QualityRow[];
  readonly calibration: readonly CalibrationRow[];
  readonly review: readonly ReviewRow[];
  readonly disagreements: readonly DisagreementRow[];
  readonly excluded: readonly ExcludedRow[];
}

interface OfMethod {
  readonly method: MethodName;
}

interface OfCategory extends OfMethod {
  readonly category: string;
}

export interface SummaryRow extends OfMethod, Interval {
  /** The mean over categories, each with its items pooled. */
  readonly kappa: number | null;
  /** The mean over the cells of the item-by-category table, as in Ariely et al. */
  readonly itemKappa: number | null;
  /** The share of those cells in the bands good and very good. */
  readonly goodShare: number | null;
  /** Expected calibration error over all verdicts. */
  readonly calibrationError: number | null;
}

/** A later method's kappa less the first method's, on the same folds and resamples. */
export interface ComparisonRow extends OfMethod, Interval {
  readonly against: MethodName;
  /** Null for the mean over categories. */
  readonly category: string | null;
  readonly difference: number | null;
}

export interface ReadinessRow extends OfCategory, Interval {
  readonly kappa: number | null;
  readonly band: KappaBand | null;
  /** `unknown` is not ready, with no learning curve to say what would help. */
  readonly outlook: "ready" | "more-labels" | "reword" | "unknown";
  /** About how many more responses to label, where that can be estimated. */
  readonly moreLabels: number | null;
  /** What to do, in plain sentences that do not name the category. */
  readonly advice: string;
}

/** Here `kappa` is Cohen's unweighted kappa; `low`, `high`, `sd` and `band` are of `qwk`. */
export interface CategoryRow extends OfCategory, Figures, Interval {
  readonly n: number;
  /** On a binary category, the prevalence. */
  readonly humanMean: number | null;
  readonly systemMean: number | null;
  /** Between repeats; null if there was one. */
  readonly sd: number | null;
  readonly band: KappaBand | null;
  /** Why there is no kappa. */
  readonly reason: string | null;
}

export interface ItemRow extends CategoryRow {
  readonly item: string;
}

export interface IntervalRow extends OfCategory, Interval {
  readonly figure: FigureName;
  readonly value: number | null;
}

/** Means and standard deviations over repeats, each of which draws other nested training sets. */
export interface CurveRow extends OfCategory {
  /** The training responses, and how many of them have a label for this category. */
  readonly size: number;
  readonly labels: number;
  readonly trainingKappa: number | null;
  readonly trainingSd: number | null;
  readonly heldOutKappa: number | null;
  readonly heldOutSd: number | null;
}

/** Agreement on an item's total. `difference` is composed less holistic `qwk`; `low` and `high` are of it. */
export interface HolisticRow extends OfMethod, Interval {
  /** Null for the mean over items. */
  readonly item: string | null;
  readonly n: number;
  readonly composedLinearKappa: number | null;
  readonly holisticLinearKappa: number | null;
  readonly composedQwk: number | null;
  readonly holisticQwk: number | null;
  readonly composedF1: number | null;
  readonly holisticF1: number | null;
  readonly difference: number | null;
}

/** The tree of the first model that was trained, from a method that grows one. */
export interface TreeRow extends OfMethod, Pile {}

/** Cells with a count of 0 are left out. With repeats, a count is the mean over a response's verdicts. */
export interface ConfusionRow extends OfCategory {
  readonly human: number;
  readonly system: number;
  readonly count: number;
}

/** `n` responses have two raters. Degradation is the system's kappa less the humans'. */
export interface RaterRow extends OfCategory {
  readonly n: number;
  readonly humanKappa: number | null;
  readonly humanExact: number | null;
  readonly humanR: number | null;
  readonly systemKappa: number | null;
  readonly degradation: number | null;
  readonly prmse: number | null;
}

/** One group of the column `by`. Figures are null in a group that is too small, and `reason` says so. */
export interface GroupRow extends OfCategory {
  readonly by: string;
  readonly group: string;
  readonly n: number;
  readonly kappa: number | null;
  readonly dsm: number | null;
  readonly reason: string | null;
}

/** RSMTool's three regressions: adjusted R² and p for score accuracy, score difference and conditional difference. */
export interface FairnessRow extends OfCategory {
  readonly by: string;
  readonly osa: number | null;
  readonly osaP: number | null;
  readonly osd: number | null;
  readonly osdP: number | null;
  readonly csd: number | null;
  readonly csdP: number | null;
}

/** By the third of its range that a response's human total is in. The shares are of all its verdicts. */
export interface QualityRow extends OfMethod {
  readonly quality: "low" | "middle" | "high";
  readonly n: number;
  readonly kappa: number | null;
  readonly exact: number | null;
  readonly tooHigh: number | null;
  readonly tooLow: number | null;
}

/** The verdicts whose confidence is from `from` up to `to`. Empty bins are left out. */
export interface CalibrationRow extends OfMethod {
  readonly from: number;
  readonly to: number;
  readonly n: number;
  readonly confidence: number;
  readonly accuracy: number;
}

/** The mean kappa once this share of verdicts, the least confident, take the human label. */
export interface ReviewRow extends OfMethod {
  readonly share: number;
  readonly kappa: number | null;
}

/** The most confident verdicts that differ from their labels. Text and id are null where they are withheld. */
export interface DisagreementRow extends OfCategory {
  readonly id: string | null;
  readonly item: string;
  readonly label: number;
  readonly value: number;
  readonly confidence: number;
  readonly text: string | null;
  readonly evidence: readonly Evidence[];
}

/** Rows or labels that were not judged, and why. */
export interface ExcludedRow {
  readonly reason: string;
  /** Null where whole rows were left out. */
  readonly category: string | null;
  readonly count: number;
  /** The first few, where they have ids and those are not withheld. */
  readonly ids: readonly string[];
}

/** `fold` numbers the models of one repeat, from 1. */
export interface VerdictRow extends OfCategory {
  readonly repeat: number;
  readonly fold: number;
  readonly id: string;
  readonly item: string;
  readonly label: number;
  readonly value: number;
  readonly confidence: number;
}
