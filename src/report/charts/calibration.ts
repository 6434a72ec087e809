import type { CalibrationRow } from "../../evaluation/evaluation.ts";
import { html } from "../markup.ts";
import { percent } from "../numbers.ts";
import { BLUE, type Domain, INK } from "./drawing.ts";
import { coordinates, plot } from "./plot.ts";

/** A reliability diagram. A dot's area grows with its number of verdicts. */
export function calibrationChart(rows: readonly CalibrationRow[]): string {
  const least = Math.min(0.5, ...rows.flatMap((row) => [row.confidence, row.accuracy]));
  const domain: Domain = [Math.floor(10 * least) / 10, 1];
  const most = Math.max(1, ...rows.map((row) => row.n));
  const course = rows.map((row) => `${percent(row.accuracy)} at ${percent(row.confidence)}`).join(", ");
  const diagonal = domain.map((share) => ({ x: share, y: share }));
  return plot(
    {
      name: `Share of verdicts that were right, by confidence: ${course}.`,
      width: 340,
      height: 260,
      x: { title: "Confidence", domain, format: percent },
      y: { title: "Verdicts that were right", domain, format: percent },
    },
    (place) => [
      html`<polyline points="${coordinates(place, diagonal)}" stroke="${INK}" stroke-dasharray="1.5 2.5"/>`,
      rows.map(
        (row) => html`<circle cx="${place.x(row.confidence)}" cy="${place.y(row.accuracy)}"
          r="${Math.max(2, 9 * Math.sqrt(row.n / most)).toFixed(1)}" fill="${BLUE}" fill-opacity="0.85"/>`,
      ),
    ],
  );
}
