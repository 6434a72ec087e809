import { fitLinear, type LinearModel } from "../../learn/linear.ts";
import { createRandom } from "../../learn/random.ts";
import { measureRelevance, type Relevance } from "../../learn/relevance.ts";
import { type Sample, sumWeights } from "../../learn/sparse.ts";
import { fitWindows, WindowPool } from "../../learn/window.ts";
import type { Design } from "./design.ts";
import { KIND, type Kind } from "./kinds.ts";
import { type Emphasis, type Learner, lengthFactor } from "./recipe.ts";

export interface FoldTask {
  readonly design: Design;
  readonly learners: readonly Learner[];
  readonly sample: Sample;
  /** The rows to give signals for. */
  readonly heldOut: Int32Array;
  readonly keepsModels: boolean;
  readonly seeds: readonly number[];
}

export interface FoldResult {
  /** By learner, then by held-out row. */
  readonly signals: Float64Array[];
  readonly models: LinearModel[];
}

/** Fits each learner on one sample. Whatever depends on labels, feature scales too, is fitted here. */
export default function fitFold(task: FoldTask): FoldResult {
  const { design, sample, heldOut } = task;
  const { bags, sequences } = design;
  const relevance = measureRelevance(bags, sample);
  const random = createRandom(...task.seeds);
  const signals: Float64Array[] = [];
  const models = task.learners.map((learner): LinearModel => {
    const { starts, columns, columnCount } = learner.scope === "bag" ? bags : sequences;
    const variances = weighFeatures(
      learner.emphasis,
      relevance,
      design.kinds,
      columnCount,
      sample.rows.length,
    );
    if (learner.scope === "window") {
      const model = fitWindows(sequences, sample, { ...learner, variances, random });
      const pool = new WindowPool();
      signals.push(
        Float64Array.from(
          heldOut,
          (row) => model.bias + pool.score(model.weights, columns, starts[row], starts[row + 1]),
        ),
      );
      return model;
    }
    const rowFactors = new Float64Array(design.sizes.length);
    for (const rows of [sample.rows, heldOut]) {
      for (const row of rows) rowFactors[row] = lengthFactor(learner.evenness, design.sizes[row]);
    }
    const model = fitLinear(bags, sample, { ...learner, variances, rowFactors, random });
    signals.push(
      Float64Array.from(
        heldOut,
        (row) =>
          model.bias + rowFactors[row] * sumWeights(model.weights, columns, starts[row], starts[row + 1]),
      ),
    );
    return model;
  });
  return { signals, models: task.keepsModels ? models : [] };
}

/** Correlations are looked up in this many steps, as a power for each of many columns is slow. */
const STEPS = 1000;

/** Each column's squared scale, the largest being 1. One that the sample has only once gets 0. */
function weighFeatures(
  emphasis: Emphasis,
  { counts, strengths }: Relevance,
  kinds: Int32Array,
  columnCount: number,
  sampleSize: number,
): Float32Array {
  const byKind = new Float64Array(Object.keys(KIND).length + 1);
  for (const kind of Object.keys(KIND) as Kind[]) byKind[KIND[kind]] = (emphasis.kinds[kind] ?? 1) ** 2;
  const byStrength = new Float64Array(STEPS + 2).map(
    (_, step) => (step / STEPS + emphasis.floor) ** (2 * emphasis.relevance),
  );
  const byCount = new Float64Array(sampleSize + 1).map((_, count) =>
    count < 2 ? 0 : (1 + Math.log((sampleSize + 1) / (count + 1))) ** (2 * emphasis.rarity),
  );
  const variances = new Float32Array(columnCount);
  let largest = 0;
  for (let column = 1; column < columnCount; column++) {
    const variance =
      byKind[kinds[column]] * byStrength[(strengths[column] * STEPS) | 0] * byCount[counts[column]];
    variances[column] = variance;
    if (variance > largest) largest = variance;
  }
  for (let column = 1; largest > 0 && column < columnCount; column++) variances[column] /= largest;
  return variances;
}
