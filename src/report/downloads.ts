import type { Evaluation } from "../evaluation/evaluation.ts";
import { csvText } from "../tables/write-table.ts";
import { html, type Markup } from "./markup.ts";
import { type TableName, tableRows } from "./table-rows.ts";

function download(file: string, type: string, text: string): Markup {
  // Percent-encoding would triple the size of Hebrew text.
  const data = Buffer.from(text).toString("base64");
  return html`<a download="${file}" href="data:${type};charset=utf-8;base64,${data}">${file}</a>`;
}

export function csvLink(evaluation: Evaluation, name: TableName): Markup {
  const { columns, rows } = tableRows(evaluation, name);
  return download(`${name}.csv`, "text/csv", csvText(columns, rows));
}

export function jsonLink(evaluation: Evaluation): Markup {
  return download("evaluation.json", "application/json", JSON.stringify(evaluation));
}
