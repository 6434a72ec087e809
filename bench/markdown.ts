import type { Interval } from "../src/metrics/bootstrap.ts";

/** A Markdown table. The first row is the header. */
export function table([header, ...rows]: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

export const percent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
export function replaceSection(page: string, name: string, content: string): string {
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  if (start < 0 || end < start) throw new Error(`The page has no section "${name}".`);
  return `${page.slice(0, start)}${open}\n${content}\n${page.slice(end)}`;
}

export const figure = (value: number | null | undefined): string => value?.toFixed(3) ?? "";

export const withInterval = (value: number | null, { low, high }: Interval): string =>
  `${figure(value)} (${figure(low)} to ${figure(high)})`;
