import { agreementOfFile } from "../evaluation/agreement/agreement-of-file.ts";
import { writeToStream } from "../files/write-stream.ts";
import type { TableAccount } from "../tables/read-table.ts";
import { count, listNames, quote } from "../tables/wording.ts";
import { describeAgreement } from "./agreement-summary.ts";
import { printable, say } from "./terminal.ts";

interface AgreementFlags {
  readonly human: string;
  readonly system: string;
  readonly second?: string;
  readonly group?: readonly string[];
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly seed: number;
  readonly json?: boolean;
  readonly sheet?: string;
  readonly encoding?: string;
}

export async function runAgreement(data: string, { group, json, ...flags }: AgreementFlags): Promise<void> {
  const { agreement, account } = await agreementOfFile(data, { ...flags, groups: group });
  say(...describeReading(account));
  const output = json
    ? JSON.stringify(agreement, null, 2)
    : printable(describeAgreement(agreement).join("\n"));
  await writeToStream(process.stdout, [`${output}\n`]);
}

function describeReading({ source, sheet, encoding = "utf-8", rows, otherSheets }: TableAccount): string[] {
  const detail =
    sheet !== undefined ? `, sheet ${quote(sheet)}` : encoding === "utf-8" ? "" : ` (${encoding})`;
  return [
    `Read ${count(rows, "row")} from ${source}${detail}.`,
    ...(otherSheets.length > 0 ? [`Sheets not read: ${listNames(otherSheets)}.`] : []),
  ];
}
