import type { Interval } from "../metrics/bootstrap.ts";

/** Stands for an undefined figure. */
export const NONE = "n/a";

export type Format = (value: number | null) => string;

/** Rounds with `toFixed`, as the kappa bands do, so that a figure and its colour never disagree. */
export function decimal(value: number | null, digits = 2): string {
  if (value === null) return NONE;
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

export function signed(value: number | null, digits = 2): string {
  const text = decimal(value, digits);
  return value !== null && Number(text) > 0 ? `+${text}` : text;
}

/** A difference between kappas, with a digit more, so that an interval that just leaves out 0 shows it. */
export function gain(value: number | null): string {
  return signed(value, 3);
}

export function percent(share: number | null): string {
  return share === null ? NONE : `${decimal(100 * share, 0)}%`;
}

export function count(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function interval({ low, high }: Interval, format: Format = decimal): string {
  return low === null || high === null ? "" : `${format(low)} to ${format(high)}`;
}

export function pValue(p: number | null): string {
  if (p === null) return "";
  return p < 0.001 ? "p < 0.001" : `p = ${decimal(p, 3)}`;
}
