import type { Evaluation } from "../../evaluation/evaluation.ts";
import { named, prose } from "../direction.ts";
import { count, counted } from "../numbers.ts";
import { table } from "../parts.ts";
import type { Section } from "../section.ts";

const TITLE = "What was left out";

export function excluded({ responses, tables }: Evaluation): Section {
  const rows = tables.excluded;
  return {
    id: "excluded",
    title: TITLE,
    guide: [
      `Of ${counted(responses.given, "answer")} given, ${count(responses.judged)} ${responses.judged === 1 ? "was" : "were"} judged while held out from training. `,
      rows.length > 0
        ? "These rows and labels are in none of the figures above."
        : "No row or label was excluded.",
    ],
    body:
      rows.length > 0 &&
      table(TITLE, rows, [
        { head: "Category", cell: (row) => (row.category === null ? "Whole rows" : named(row.category)) },
        { head: "Reason", cell: (row) => prose(row.reason), words: true },
        { head: "Count", cell: (row) => count(row.count) },
        rows.some((row) => row.ids.length > 0) && {
          head: "First ids",
          cell: (row) => row.ids.map((id, at) => [at > 0 && ", ", named(id)]),
          words: true,
        },
      ]),
    tables: ["excluded"],
  };
}
