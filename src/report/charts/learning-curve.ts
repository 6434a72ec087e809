import type { CurveRow } from "../../evaluation/evaluation.ts";
import { isolated } from "../direction.ts";
import { html, type Markup } from "../markup.ts";
import { count, decimal } from "../numbers.ts";
import { BLUE, type Domain, ORANGE } from "./drawing.ts";
import { coordinates, dottedLine, type Place, type Point, plot, readyLine } from "./plot.ts";

interface Spread extends Point {
  readonly sd: number;
}

/** One category's training and held-out kappa against its labels, each with a band of one SD either side. */
export function learningCurveChart(category: string, rows: readonly CurveRow[], readyKappa: number): string {
  const sorted = rows.toSorted((a, b) => a.size - b.size);
  const series = (side: "training" | "heldOut"): Spread[] =>
    sorted.flatMap((row) => {
      const y = row[`${side}Kappa`];
      return y === null ? [] : [{ x: row.labels, y, sd: row[`${side}Sd`] ?? 0 }];
    });
  const [training, heldOut] = [series("training"), series("heldOut")];
  const labels: Domain = [0, Math.max(1, ...rows.map((row) => row.labels))];
  const floor = Math.floor(10 * Math.min(0, ...[...training, ...heldOut].map(({ y }) => y))) / 10;
  const course = heldOut.map(({ x, y }) => `${decimal(y)} at ${count(x)}`).join(", ") || "undefined";
  const band = (place: Place, points: readonly Spread[], colour: string): Markup => {
    const edge = (side: number): Point[] =>
      points.map(({ x, y, sd }) => ({ x, y: Math.max(floor, Math.min(1, y + side * sd)) }));
    const outline = coordinates(place, [...edge(1), ...edge(-1).reverse()]);
    return html`<polygon points="${outline}" fill="${colour}" fill-opacity="0.16"/>`;
  };
  return plot(
    {
      name: `Learning curve of ${isolated(category)}. Held-out kappa by number of labels: ${course}.`,
      width: 240,
      height: 180,
      x: { title: "Labelled answers", domain: labels, format: count },
      y: { title: "Kappa", domain: [floor, 1], format: (kappa) => decimal(kappa, 1) },
    },
    (place) => [
      band(place, training, ORANGE),
      band(place, heldOut, BLUE),
      readyLine(place, labels, readyKappa),
      html`<polyline points="${coordinates(place, training)}" fill="none" stroke="${ORANGE}"
        stroke-width="1.5" stroke-dasharray="6 3"/>`,
      dottedLine(place, heldOut),
    ],
  );
}
