import type { Evaluation, TreeRow } from "../../evaluation/evaluation.ts";
import { INDICES } from "../../indices/catalogue.ts";
import { type TreeBox, treeChart } from "../charts/tree.ts";
import { named } from "../direction.ts";
import { html, Markup } from "../markup.ts";
import { counted } from "../numbers.ts";
import { groupBy } from "../rows.ts";
import type { Section } from "../section.ts";

function toBox({ node, parent, branch, lowest, highest, count, indices }: TreeRow): TreeBox {
  const titleOf = (name: string): string => INDICES.find((index) => index.name === name)?.title ?? name;
  const scores = lowest === highest ? `Score ${lowest}` : `${lowest} to ${highest}`;
  const essays = counted(count, "essay");
  if (branch === null) {
    const rule = indices.map(({ index, threshold }) => `${threshold} ${index}`).join(" or ");
    return { node, parent, label: "All essays", aside: essays, details: [`Shorter: fewer than ${rule}`] };
  }
  const details = indices
    .map(({ index, weight = 0 }) => ({ index, weight }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .map(({ index, weight }) => `${weight > 0 ? "▲" : "▼"} ${titleOf(index)}`);
  const label = { shorter: "Shorter", longer: "Longer", lower: undefined, higher: undefined }[branch];
  return {
    node,
    parent,
    label: label ?? scores,
    aside: label ? `${essays}, ${scores.toLowerCase()}` : essays,
    details,
  };
}

export function tree({ tables }: Evaluation): Section | undefined {
  if (tables.tree.length === 0) return undefined;
  return {
    id: "tree",
    title: "The tree of decisions",
    guide: `The hierarchical method sorts essays by length, and then parts each pile in two by the indices beside
      it, strongest first. More of an index marked ▲ leads to the higher pile, and more of one marked ▼ to the
      lower. This is the tree of the first model that was trained; the others differ in detail.`,
    body: [...groupBy(tables.tree, ({ category }) => category)].map(
      ([category, rows]) =>
        html`<h3>${named(category)}</h3>${new Markup(treeChart("The piles that essays are sorted into", rows.map(toBox)))}`,
    ),
    tables: ["tree"],
  };
}
