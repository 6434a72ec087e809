import type { ReviewRow } from "../../evaluation/evaluation.ts";
import { html } from "../markup.ts";
import { decimal, percent } from "../numbers.ts";
import type { Domain } from "./drawing.ts";
import { dottedLine, plot, readyLine } from "./plot.ts";

/** Mean kappa against the share of verdicts that a person checks. */
export function reviewChart(rows: readonly ReviewRow[], readyKappa: number): string {
  const points = rows.flatMap(({ share, kappa }) => (kappa === null ? [] : [{ x: share, y: kappa }]));
  const shares: Domain = [0, Math.max(0.1, ...rows.map((row) => row.share))];
  // The word "ready" goes under its line, and needs room there.
  const least = Math.min(readyKappa - 0.05, ...points.map(({ y }) => y));
  const course = points.map(({ x, y }) => `${decimal(y)} at ${percent(x)}`).join(", ");
  return plot(
    {
      name: `Mean kappa by the share of verdicts sent to review: ${course}.`,
      width: 340,
      height: 260,
      x: { title: "Verdicts sent to review", domain: shares, format: percent },
      y: { title: "Mean kappa", domain: [Math.floor(10 * least) / 10, 1], format: decimal },
    },
    (place) => [
      readyLine(place, shares, readyKappa),
      html`<text x="${place.x(shares[1])}" y="${place.y(readyKappa) + 12}" text-anchor="end">ready</text>`,
      dottedLine(place, points),
    ],
  );
}
