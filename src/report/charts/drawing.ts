import { type Content, html } from "../markup.ts";

// Charts carry their own looks as attributes: they need no style sheet, and pass a strict content policy.

export const INK = "#1c2530";
export const MUTED = "#566270";
export const GRID = "#dde2e8";
export const BLUE = "#1f5f99";
export const ORANGE = "#b45309";

export type Domain = readonly [from: number, to: number];

/** Maps a domain onto pixels, to a tenth of one. A domain of one value maps to the middle. */
export function linear([from, to]: Domain, [start, end]: Domain): (value: number) => number {
  return (value) =>
    Math.round(10 * (start + (to === from ? 0.5 : (value - from) / (to - from)) * (end - start))) / 10;
}

/** Round values within a domain, with at most `most` steps between them. */
export function ticks([from, to]: Domain, most: number): number[] {
  if (to <= from) return [from];
  const least = (to - from) / most;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  const length = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

/** @param name What a screen reader says in place of the picture. */
export function svg(name: string, width: number, height: number, content: Content): string {
  // On a right-to-left page an inherited direction would swap the ends that text is anchored at.
  return html`<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="${name}" direction="ltr"
    viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-size="11" fill="${MUTED}"
    text-anchor="middle">${content}</svg>`.toString();
}
