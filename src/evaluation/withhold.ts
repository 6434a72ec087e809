import { numberKeys } from "../learn/folds.ts";
import type { Evaluation, VerdictRow } from "./evaluation.ts";

/**
 * An evaluation without students' answers, for sharing. Ids go too, since they can be names or addresses,
 * unless `keepIds` is set.
 *
 * @example
 * const html = await renderReport(withoutStudents(evaluation));
 */
export function withoutStudents(evaluation: Evaluation, { keepIds = false } = {}): Evaluation {
  const { tables, verdicts, ...rest } = evaluation;
  const disagreements = tables.disagreements.map((row) => ({
    ...row,
    id: keepIds ? row.id : null,
    text: null,
    evidence: [],
  }));
  const excluded = tables.excluded.map((row) => ({ ...row, ids: keepIds ? row.ids : [] }));
  return {
    ...rest,
    tables: { ...tables, disagreements, excluded },
    ...(keepIds && verdicts && { verdicts }),
  };
}

/** Puts a number in place of each id, so that a response's verdicts can still be matched with each other. */
export function numberIds(verdicts: readonly VerdictRow[]): VerdictRow[] {
  const numbers = numberKeys(verdicts.map(({ id }) => id));
  return verdicts.map((row, at) => ({ ...row, id: String(numbers[at] + 1) }));
}
