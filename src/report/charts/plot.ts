import { type Content, html, type Markup } from "../markup.ts";
import { BLUE, type Domain, GRID, INK, linear, MUTED, svg, ticks } from "./drawing.ts";

export interface Axis {
  readonly title: string;
  readonly domain: Domain;
  readonly format: (value: number) => string;
}

export interface Plot {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly x: Axis;
  readonly y: Axis;
}

/** From data to pixels. */
export interface Place {
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

const MARGIN = { top: 10, right: 16, bottom: 36, left: 46 };

/** Axes and a grid, with the marks that `draw` makes on top. */
export function plot({ name, width, height, x, y }: Plot, draw: (place: Place) => Content): string {
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const place = { x: linear(x.domain, [left, right]), y: linear(y.domain, [bottom, top]) };
  return svg(name, width, height, [
    ticks(y.domain, 7).map(
      (tick) => html`<path d="M${left} ${place.y(tick)}H${right}" stroke="${GRID}"/>
        <text x="${left - 5}" y="${place.y(tick) + 4}" text-anchor="end">${y.format(tick)}</text>`,
    ),
    html`<path d="M${left} ${bottom}H${right}" stroke="${MUTED}"/>`,
    ticks(x.domain, Math.floor(width / 45)).map(
      (tick) => html`<path d="M${place.x(tick)} ${bottom}v4" stroke="${MUTED}"/>
        <text x="${place.x(tick)}" y="${bottom + 16}">${x.format(tick)}</text>`,
    ),
    html`<text x="${(left + right) / 2}" y="${height - 4}">${x.title}</text>
      <text transform="translate(10 ${(top + bottom) / 2}) rotate(-90)">${y.title}</text>`,
    draw(place),
  ]);
}

export function coordinates(place: Place, points: readonly Point[]): string {
  return points.map(({ x, y }) => `${place.x(x)},${place.y(y)}`).join(" ");
}

/** A line with a dot at each point. */
export function dottedLine(place: Place, points: readonly Point[]): Markup {
  return html`<polyline points="${coordinates(place, points)}" fill="none" stroke="${BLUE}" stroke-width="2"/>
    ${points.map(({ x, y }) => html`<circle cx="${place.x(x)}" cy="${place.y(y)}" r="2.6" fill="${BLUE}"/>`)}`;
}

export function readyLine(place: Place, [from, to]: Domain, kappa: number): Markup {
  return html`<path d="M${place.x(from)} ${place.y(kappa)}H${place.x(to)}" stroke="${INK}" stroke-dasharray="1.5 2.5"/>`;
}
