import type { DisagreementRow } from "../evaluation.ts";
import { firstVerdicts, type HeldOut } from "../held-out.ts";
import type { Study } from "../study.ts";

const MOST_SHOWN = 50;

/** The most confident first. No category takes more than its share while another has one to show. */
export function findDisagreements({ responses }: Study, { method, verdicts }: HeldOut): DisagreementRow[] {
  const byConfidence = (a: DisagreementRow, b: DisagreementRow): number => b.confidence - a.confidence;
  const ranked = [...verdicts].flatMap(([category, own]) => {
    const { rows, human, system, confidences, evidence } = firstVerdicts(own);
    const found = evidence.flatMap((spans, at): DisagreementRow[] => {
      const { id, item, text } = responses[rows[at]];
      const verdict = { label: human[at], value: system[at], confidence: confidences[at] };
      return spans ? [{ method, category, id, item, ...verdict, text, evidence: spans }] : [];
    });
    return found.sort(byConfidence).map((row, rank) => ({ row, rank }));
  });
  return ranked
    .sort((a, b) => a.rank - b.rank || byConfidence(a.row, b.row))
    .slice(0, MOST_SHOWN)
    .map(({ row }) => row)
    .sort(byConfidence);
}
