import { html, type Markup } from "../markup.ts";
import { BLUE, GRID, INK, MUTED, svg } from "./drawing.ts";

/** A node comes after its parent, and before its parent's next child. */
export interface TreeBox {
  readonly node: number;
  readonly parent: number | null;
  readonly label: string;
  /** Small print beside the label, and the phrases that go under it. */
  readonly aside: string;
  readonly details: readonly string[];
}

const WIDTH = 760;
const INDENT = 26;
const BOX = { width: 96, height: 20 };
const LINE = 14;
/** A generous guess, as text cannot be measured without a browser. */
const LETTER_WIDTH = 5.9;

function wrap(phrases: readonly string[], letters: number): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const longer = `${lines.at(-1)}  ·  ${phrase}`;
    if (lines.length > 0 && longer.length <= letters) lines[lines.length - 1] = longer;
    else lines.push(phrase);
  }
  return lines;
}

/** A tree that runs down the page, so that it fits any number of levels and prints. Leaves are filled. */
export function treeChart(name: string, boxes: readonly TreeBox[]): string {
  const places = new Map<number | null, { x: number; y: number }>();
  const parents = new Set(boxes.map(({ parent }) => parent));
  let bottom = 2;
  const drawn = boxes.map(({ node, parent, label, aside, details }): Markup => {
    const above = places.get(parent);
    const [x, y] = [above ? above.x + INDENT : 2, bottom];
    const left = x + BOX.width + 10;
    const lines = wrap(details, (WIDTH - left) / LETTER_WIDTH);
    const isLeaf = !parents.has(node);
    places.set(node, { x, y });
    bottom += BOX.height + lines.length * LINE + 6;
    return html`${above && html`<path d="M${above.x + 10} ${above.y + BOX.height}V${y + BOX.height / 2}H${x}" fill="none" stroke="${MUTED}"/>`}
      <rect x="${x}" y="${y}" width="${BOX.width}" height="${BOX.height}" rx="4" fill="${isLeaf ? BLUE : GRID}"/>
      <text x="${x + BOX.width / 2}" y="${y + 14}" font-weight="700" fill="${isLeaf ? "#fff" : INK}">${label}</text>
      <text x="${left}" y="${y + 14}" text-anchor="start">${aside}</text>
      ${lines.map((line, at) => html`<text x="${left}" y="${y + 14 + (at + 1) * LINE}" text-anchor="start" fill="${INK}">${line}</text>`)}`;
  });
  return svg(name, WIDTH, bottom, drawn);
}
