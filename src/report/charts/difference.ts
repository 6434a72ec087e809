import type { Interval } from "../../metrics/bootstrap.ts";
import { html } from "../markup.ts";
import { gain, interval } from "../numbers.ts";
import { BLUE, linear, MUTED, svg } from "./drawing.ts";

export interface Difference extends Interval {
  readonly difference: number | null;
}

/** Whether the interval leaves out 0. */
export function isClear({ low, high }: Interval): boolean {
  return low !== null && high !== null && (low > 0 || high < 0);
}

/** One line of a forest plot, on an axis that fits all of `among`. The dot is filled if the difference is clear. */
export function differenceChart(row: Difference, among: readonly Difference[]): string {
  const ends = among.flatMap(({ low, high, difference }) => [low ?? 0, high ?? 0, difference ?? 0]);
  const x = linear([Math.min(-0.01, ...ends), Math.max(0.01, ...ends)], [6, 134]);
  const { difference, low, high } = row;
  return svg(`Difference ${gain(difference)}, interval ${interval(row, gain) || "undefined"}`, 140, 24, [
    html`<path d="M${x(0)} 0v24" stroke="${MUTED}"/>`,
    low !== null &&
      high !== null &&
      html`<path d="M${x(low)} 12H${x(high)}" stroke="${BLUE}" stroke-width="2"/>`,
    difference !== null &&
      html`<circle cx="${x(difference)}" cy="12" r="3.5" stroke="${BLUE}" stroke-width="1.5"
        fill="${isClear(row) ? BLUE : "#fff"}"/>`,
  ]);
}
