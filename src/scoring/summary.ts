import { type KappaBand, kappaBand } from "../metrics/kappa.ts";
import type { Model } from "./model.ts";
import { findNeed } from "./readiness.ts";

/** How far one category of a model can be trusted. */
export interface CategorySummary {
  readonly category: string;
  /** The number of labelled responses at each value of the scale, lowest first. */
  readonly examples: readonly number[];
  /** Cross-validated; quadratic on a scale. Null if there were too few examples to learn from. */
  readonly kappa: number | null;
  readonly band: KappaBand | null;
  /** The kappa on an item that was held out whole. Null unless the category had several items. */
  readonly newItemKappa: number | null;
  /** What it needs before it gives students feedback. Null if it is ready. */
  readonly need: string | null;
}

/**
 * Each category's agreement with its labels, and whether it is ready for students.
 *
 * @example
 * for (const { category, kappa, need } of summarize(model)) console.log(category, kappa, need ?? "ready");
 */
export function summarize(model: Model): CategorySummary[] {
  return model.categories.map(({ name, examples, known: { kappa }, transfer }) => ({
    category: name,
    examples,
    kappa,
    band: kappa === null ? null : kappaBand(kappa),
    newItemKappa: transfer?.kappa ?? null,
    need: findNeed(model.rubric, name, examples, kappa) ?? null,
  }));
}
