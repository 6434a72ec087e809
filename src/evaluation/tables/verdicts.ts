import type { VerdictRow } from "../evaluation.ts";
import type { HeldOut } from "../held-out.ts";
import type { Study } from "../study.ts";

export function listVerdicts({ responses }: Study, { method, verdicts }: HeldOut): VerdictRow[] {
  return [...verdicts].flatMap(([category, { rows, repeats, folds, human, system, confidences }]) =>
    rows.map((row, at) => ({
      method,
      repeat: repeats[at] + 1,
      fold: folds[at] + 1,
      id: responses[row].id,
      item: responses[row].item,
      category,
      label: human[at],
      value: system[at],
      confidence: confidences[at],
    })),
  );
}
