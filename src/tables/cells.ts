import { InputError } from "../files/input-error.ts";
import type { TableRow } from "./grid.ts";
import { place, showCell } from "./wording.ts";

/** What a cell that should hold a label or a number turns out to be. */
export type ParsedCell =
  | { readonly kind: "empty" }
  /** A note that there is no value, such as `NA`. */
  | { readonly kind: "missing" }
  /** `thousands` is the other reading of a cell such as `1,250`. */
  | { readonly kind: "number"; readonly value: number; readonly thousands?: number }
  /** Yes or no. An x is a no beside ticks, but `doubtful` because some people mark a yes with it. */
  | { readonly kind: "mark"; readonly value: 0 | 1; readonly doubtful?: boolean }
  | { readonly kind: "invalid" };

const YES =
  "true,yes,y,t,v,✓,✔,☑,✅,√,כן,נכון,אמת,יש,نعم,evet,doğru,ja,wahr,oui,vrai,sí,si,verdadero,да,истина";
const NO = "false,no,n,f,✗,✘,✕,✖,❌,☐,לא,לא נכון,שקר,אין,لا,hayır,yanlış,nein,falsch,non,faux,falso,нет,ложь";
const MISSING =
  "-,--,---,–,—,־,.,...,?,na,n/a,n.a.,#n/a,#na,<na>,nan,null,none,nil,\\n,missing,tbd,requires grading," +
  "needs grading,not graded,not yet graded,ungraded,חסר,לא נבדק,טרם נבדק,לא רלוונטי,דורש מתן ציון,נדרש מתן ציון";

const spelled = (words: string, meaning: ParsedCell): [string, ParsedCell][] =>
  words.split(",").map((word) => [word, meaning]);

const WORDS = new Map<string, ParsedCell>([
  ["", { kind: "empty" }],
  ...Array.from({ length: 10 }, (_, value): [string, ParsedCell] => [`${value}`, { kind: "number", value }]),
  ...spelled(YES, { kind: "mark", value: 1 }),
  ...spelled(NO, { kind: "mark", value: 0 }),
  ...spelled("x,×,☒", { kind: "mark", value: 0, doubtful: true }),
  ...spelled(MISSING, { kind: "missing" }),
]);

const NUMBER = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/**
 * Reads a label or a number as people and spreadsheets write it. An empty cell is never 0.
 *
 * @example
 * parseCell("2,5"); // { kind: "number", value: 2.5 }
 * parseCell("כן"); // { kind: "mark", value: 1 }
 * parseCell("NA"); // { kind: "missing" }
 */
export function parseCell(cell: string): ParsedCell {
  const known = WORDS.get(cell);
  if (known) return known;
  const text = cell
    .replace(/\p{Cf}|\p{Variation_Selector}|(?=\p{Mn})[\u0591-\u05c7]/gu, "")
    .replace(/\s+/g, " ")
    .replaceAll("−", "-")
    .replace(/[٫．]/g, ".")
    .replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .trim()
    .replace(/^'(?=.)/, "")
    .toLowerCase();
  const value = NUMBER.test(text) ? Number(text.replace(",", ".")) + 0 : Number.NaN;
  if (!Number.isFinite(value)) return WORDS.get(text) ?? { kind: "invalid" };
  if (MAYBE_THOUSANDS.test(text)) return { kind: "number", value, thousands: Number(text.replace(",", "")) };
  return { kind: "number", value };
}

/**
 * The number in a cell, or undefined if the cell is empty or says `NA`. Anything else is an error that names
 * the row and the column. `1,250` is 1.25 only if `max` rules out 1250.
 *
 * @example
 * readNumber(table, row, findColumn(table, "human"), 6); // 2.5
 */
export function readNumber(
  table: { readonly source: string; readonly columns: readonly string[] },
  row: TableRow,
  column: number,
  max = Infinity,
): number | undefined {
  const parsed = parseCell(row.cells[column]);
  if (parsed.kind === "empty" || parsed.kind === "missing") return undefined;
  const refuse = (problem: string): InputError =>
    new InputError(
      `${place(table.source, row.number, table.columns[column])}: ${showCell(row.cells[column])} ${problem}`,
    );
  if (parsed.kind === "invalid" || (parsed.kind === "mark" && parsed.doubtful))
    throw refuse("is not a number.");
  if (parsed.kind === "number" && parsed.thousands !== undefined && Math.abs(parsed.thousands) <= max) {
    throw refuse(`could be ${parsed.value} or ${parsed.thousands}. Write it without a comma.`);
  }
  return parsed.value;
}
