import { percentileInterval } from "../../metrics/bootstrap.ts";
import { confusionMatrix, FIGURE_NAMES, measureFigures } from "../../metrics/figures.ts";
import { KAPPA_BANDS, kappaBand, kappaReaches } from "../../metrics/kappa.ts";
import { momentsOf } from "../../metrics/pairs.ts";
import { roundTo } from "../../metrics/rounding.ts";
import { scaleOf } from "../../rubric/rubric.ts";
import { type Scale, valueAt } from "../../rubric/scale.ts";
import type {
  CategoryRow,
  ComparisonRow,
  ConfusionRow,
  IntervalRow,
  ItemRow,
  SummaryRow,
} from "../evaluation.ts";
import { type HeldOut, partVerdicts, type Verdicts } from "../held-out.ts";
import {
  type Bootstrap,
  kappaOf,
  meanOf,
  meanResampled,
  type Resampled,
  spreadOf,
  subtract,
  subtractResampled,
} from "../statistics.ts";
import type { Study } from "../study.ts";

/** A kappa of fewer responses would be mostly luck, yet would get a band and count in the mean. */
export const SMALLEST_CELL = 10;

/** One method's agreement with the labels. */
export interface Agreement {
  readonly summary: Omit<SummaryRow, "calibrationError">;
  readonly categories: CategoryRow[];
  readonly items: ItemRow[];
  readonly intervals: IntervalRow[];
  readonly confusion: ConfusionRow[];
  /** The kappa of each of `categories`, for comparing methods. */
  readonly resampled: Resampled[];
}

export function measureAgreement(
  study: Study,
  { method, verdicts }: HeldOut,
  bootstrap: Bootstrap,
): Agreement {
  const categories: CategoryRow[] = [];
  const items: ItemRow[] = [];
  const intervals: IntervalRow[] = [];
  const confusion: ConfusionRow[] = [];
  const resampled: Resampled[] = [];
  for (const [category, own] of verdicts) {
    const scale = scaleOf(study.rubric, category);
    const figures = bootstrap(own, (pairs) => measureFigures(pairs, scale));
    const kappas = figures.map(({ qwk }) => qwk);
    const row = { method, category, ...describe(own, scale, kappas) };
    categories.push(row);
    resampled.push(kappas);
    for (const figure of FIGURE_NAMES) {
      intervals.push({
        method,
        category,
        figure,
        value: row[figure],
        ...percentileInterval(figures.map((each) => each[figure])),
      });
    }
    for (const [item, part] of partVerdicts(own, (at) => study.responses[own.rows[at]].item)) {
      if (new Set(part.rows).size < SMALLEST_CELL) {
        const reason = `Fewer than ${SMALLEST_CELL} responses were judged.`;
        const kappas = { qwk: null, kappa: null, linearKappa: null, sd: null, band: null };
        items.push({ method, item, category, ...describe(part, scale, []), ...kappas, reason });
        continue;
      }
      const partKappas = part.rows.length === own.rows.length ? kappas : bootstrap(part, kappaOf);
      items.push({ method, item, category, ...describe(part, scale, partKappas) });
    }
    for (const [human, counts] of confusionMatrix(own, scale).entries()) {
      for (const [system, count] of counts.entries()) {
        if (count === 0) continue;
        confusion.push({
          method,
          category,
          human: valueAt(scale, human),
          system: valueAt(scale, system),
          count: roundTo(count, 6),
        });
      }
    }
  }
  const order = new Map(Object.keys(study.rubric.items).map((item, at) => [item, at]));
  items.sort((a, b) => (order.get(a.item) ?? 0) - (order.get(b.item) ?? 0));
  const summary = {
    method,
    kappa: meanOf(categories.map(({ qwk }) => qwk)),
    ...percentileInterval(meanResampled(resampled)),
    itemKappa: meanOf(items.map(({ qwk }) => qwk)),
    goodShare: meanOf(
      items.map(({ qwk }) => (qwk === null ? null : Number(kappaReaches(qwk, KAPPA_BANDS.good)))),
    ),
  };
  return { summary, categories, items, intervals, confusion, resampled };
}

function describe(
  verdicts: Verdicts,
  scale: Scale,
  kappas: Resampled,
): Omit<CategoryRow, "method" | "category"> {
  const { n, humanMean, systemMean } = momentsOf(verdicts);
  const figures = measureFigures(verdicts, scale);
  const byRepeat = partVerdicts(verdicts, (at) => verdicts.repeats[at]);
  const reason =
    n === 0
      ? "No label was judged."
      : `Every label and every verdict is ${verdicts.human[0]}, so kappa is 0/0.`;
  return {
    n: Math.round(n),
    humanMean: n > 0 ? humanMean : null,
    systemMean: n > 0 ? systemMean : null,
    ...figures,
    ...percentileInterval(kappas),
    sd: spreadOf([...byRepeat.values()].map(({ human, system }) => kappaOf({ human, system }))),
    band: figures.qwk === null ? null : kappaBand(figures.qwk),
    reason: figures.qwk === null ? reason : null,
  };
}

/** Each later method against the first: the mean, then each category. */
export function compareMethods([first, ...others]: readonly Agreement[]): ComparisonRow[] {
  return others.flatMap(({ summary, categories, resampled }) => {
    const pair = { method: summary.method, against: first.summary.method };
    const overall = subtractResampled(meanResampled(resampled), meanResampled(first.resampled));
    return [
      {
        ...pair,
        category: null,
        difference: subtract(summary.kappa, first.summary.kappa),
        ...percentileInterval(overall),
      },
      ...categories.map(({ category, qwk }, at) => ({
        ...pair,
        category,
        difference: subtract(qwk, first.categories[at].qwk),
        ...percentileInterval(subtractResampled(resampled[at], first.resampled[at])),
      })),
    ];
  });
}
