import { expect, test } from "vitest";
import { createRandom } from "../learn/random.ts";
import { essayRubric, writeEssay } from "./essays.test-support.ts";
import { describePath } from "./explain.ts";
import { score } from "./score.ts";
import { train } from "./train.ts";
import { listPiles } from "./tree.ts";

/** Commas decide between 1 and 2 among short essays, and hedges between 3 and 4 among long ones. */
function essays(count, seed, scaled = (score) => score) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const [long, hedged, commas] = [index % 2 === 0, random() < 0.5, random() < 0.5];
    const labels = { score: scaled(long ? 3 + Number(hedged) : 1 + Number(commas)) };
    return { id: String(index), item: "parks", text: writeEssay({ long, hedged, commas }, random), labels };
  });
}

test("each branch picks its own indices, and a verdict carries its path", async () => {
  const model = await train(essays(200, 1), essayRubric, { method: "hierarchical" });
  const [root, ...piles] = await listPiles(model);
  const strongest = (branch) =>
    piles
      .find((pile) => pile.branch === branch)
      .indices.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))[0].index;
  expect(root).toMatchObject({ count: 200, indices: [{ index: "words" }] });
  expect(root.indices[0].threshold).toBeGreaterThan(60);
  expect(root.indices[0].threshold).toBeLessThan(130);
  expect(strongest("shorter")).toMatch(/comma|punctuation/);
  expect(strongest("longer")).toMatch(/hedg|tentative/);

  const text = writeEssay({ long: true, hedged: false, commas: true });
  const [{ verdicts }] = await score(model, [{ id: "1", item: "parks", text }]);
  expect(verdicts.score).toMatchObject({
    value: 3,
    path: [
      { branch: "longer", lowest: 3, highest: 4 },
      { branch: "lower", lowest: 3, highest: 3 },
    ],
  });
  expect(describePath(verdicts.score.path)).toMatch(
    new RegExp(`^longer: words ${text.split(" ").length} \\(\\+1\\) → 3: \\w+ `),
  );
});

test("paragraphs join the first split where they matter", async () => {
  const random = createRandom(2);
  const parted = Array.from({ length: 120 }, (_, index) => {
    const text = writeEssay({ long: true, hedged: false, commas: false }, random);
    return {
      id: "1",
      item: "parks",
      text: index % 2 ? text.replaceAll(". ", ".\n\n") : text,
      labels: { score: index % 2 ? 4 : 2 },
    };
  });
  const [root] = await listPiles(await train(parted, essayRubric, { method: "hierarchical" }));
  expect(root.indices[1]).toEqual({ index: "paragraphs", threshold: 2 });
});

test("any scale will do", async () => {
  const rubric = { ...essayRubric, categories: { score: { scale: { min: 0, max: 50, step: 2.5 } } } };
  const [graded, fresh] = [1, 2].map((seed) => essays(120, seed, (score) => 12.5 * score));
  const results = await score(await train(graded, rubric, { method: "hierarchical" }), fresh);
  expect(results.filter(({ total }, at) => total === fresh[at].labels.score).length).toBeGreaterThan(110);
});
