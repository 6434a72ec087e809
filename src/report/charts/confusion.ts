import type { ConfusionRow } from "../../evaluation/evaluation.ts";
import { levelCount, levelOf, type Scale, valueAt } from "../../rubric/scale.ts";
import { isolated } from "../direction.ts";
import { html, type Markup } from "../markup.ts";
import { count } from "../numbers.ts";
import { BLUE, GRID, INK, linear, MUTED, svg, ticks } from "./drawing.ts";

/** With more levels a cell has no room for its count, and the matrix is a heat map. */
export const MOST_NUMBERED_LEVELS = 11;
const LEFT = 40;
const TOP = 34;

type Cell = Pick<ConfusionRow, "human" | "system" | "count">;

/** A row for each human value and a column for each of the model's, over the whole scale. */
export function confusionChart(category: string, scale: Scale, cells: readonly Cell[]): string {
  const levels = levelCount(scale);
  const isNumbered = levels <= MOST_NUMBERED_LEVELS;
  const side = isNumbered ? Math.min(352, 44 * levels) : 366;
  const size = side / levels;
  const [x, y] = [LEFT, TOP].map((start) => linear([0, levels], [start, start + side]));
  const most = cells.reduce((largest, cell) => Math.max(largest, cell.count), Number.MIN_VALUE);
  const labelled = isNumbered ? [...Array(levels).keys()] : ticks([0, levels - 1], 10);

  const drawCell = (cell: Cell): Markup => {
    const [row, column] = [cell.human, cell.system].map((value) => levelOf(scale, value) ?? 0);
    // The root keeps rare errors visible beside a crowded diagonal.
    const depth = Math.sqrt(cell.count / most);
    // Neither black nor white text is legible on the middle tones, so the shades skip them.
    const opacity = !isNumbered ? 0.1 + 0.9 * depth : depth > 0.75 ? 0.4 + 0.6 * depth : 0.7 * depth;
    const shown = cell.count > 0 && cell.count < 1 ? "<1" : count(Math.round(cell.count));
    return html`<rect x="${x(column)}" y="${y(row)}" width="${size.toFixed(2)}" height="${size.toFixed(2)}"
      fill="${BLUE}" fill-opacity="${opacity.toFixed(2)}"><title>${describe(cell)}</title></rect>
      ${
        isNumbered &&
        html`<text x="${x(column + 0.5)}" y="${y(row + 0.5) + 4}" font-size="12"
          fill="${depth > 0.75 ? "#fff" : INK}">${shown}</text>`
      }`;
  };
  const diagonal = isNumbered
    ? labelled.map((at) => `M${x(at)} ${y(at)}H${x(at + 1)}V${y(at + 1)}H${x(at)}Z`).join("")
    : `M${x(0)} ${y(0)}L${x(levels)} ${y(levels)}`;

  return svg(nameOf(category, cells), LEFT + side + 8, TOP + side + 4, [
    html`<text x="${LEFT + side / 2}" y="11">Model</text>
      <text transform="translate(10 ${TOP + side / 2}) rotate(-90)">Human</text>
      <rect x="${LEFT}" y="${TOP}" width="${side}" height="${side}" fill="none" stroke="${GRID}"/>`,
    labelled.map(
      (level) => html`<text x="${x(level + 0.5)}" y="${TOP - 6}">${valueAt(scale, level)}</text>
        <text x="${LEFT - 5}" y="${y(level + 0.5) + 4}" text-anchor="end">${valueAt(scale, level)}</text>`,
    ),
    (isNumbered ? withZeros(scale, cells) : cells).map(drawCell),
    html`<path d="${diagonal}" fill="none" stroke="${isNumbered ? INK : MUTED}"/>`,
  ]);
}

function withZeros(scale: Scale, cells: readonly Cell[]): Cell[] {
  const levels = [...Array(levelCount(scale)).keys()];
  return levels.flatMap((row) =>
    levels.map(
      (column) =>
        cells.find(
          ({ human, system }) => levelOf(scale, human) === row && levelOf(scale, system) === column,
        ) ?? { human: valueAt(scale, row), system: valueAt(scale, column), count: 0 },
    ),
  );
}

function describe(cell: Cell): string {
  return `Human ${cell.human}, model ${cell.system}: ${count(cell.count)}`;
}

function nameOf(category: string, cells: readonly Cell[]): string {
  const total = (side: number): string =>
    count(
      cells.reduce((sum, cell) => sum + (Math.sign(cell.system - cell.human) === side ? cell.count : 0), 0),
    );
  return `Confusion matrix of ${isolated(category)}: ${total(0)} agree, ${total(1)} too high, ${total(-1)} too low.`;
}
