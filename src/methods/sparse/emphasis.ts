import type { Relevance } from "../../learn/relevance.ts";
import { KIND, type Kind } from "./kinds.ts";
import type { Emphasis } from "./recipe.ts";

/** Correlations are looked up in this many steps, as a power for each of many columns is slow. */
const STEPS = 1000;

const strengthTables = new Map<number, Float64Array>();

function strengthTable(relevance: number): Float64Array {
  const table =
    strengthTables.get(relevance) ??
    new Float64Array(STEPS + 2).map((_, step) => (step / STEPS) ** (2 * relevance));
  strengthTables.set(relevance, table);
  return table;
}

/** The squared scale of each column in `kinds`, the largest being 1. One that the sample has only once gets 0. */
export function weighFeatures(
  emphasis: Emphasis,
  { counts, correlations }: Relevance,
  kinds: Int32Array,
  sampleSize: number,
): Float32Array {
  const byKind = new Float64Array(Object.keys(KIND).length + 1);
  for (const kind of Object.keys(KIND) as Kind[]) byKind[KIND[kind]] = (emphasis.kinds[kind] ?? 1) ** 2;
  const byStrength = strengthTable(emphasis.relevance);
  // Filled as needed: most counts never occur.
  const byCount = new Float64Array(sampleSize + 1);
  const variances = new Float32Array(kinds.length);
  // In a tiny sample even a perfect correlation is only a few standard errors.
  const leastStrength = Math.min(0.1, (emphasis.leastZ ?? 0) / Math.sqrt(sampleSize));
  let largest = 0;
  for (let column = 1; column < kinds.length; column++) {
    const count = counts[column];
    const strength = Math.abs(correlations[column]);
    if (count < 2 || strength < leastStrength) continue;
    if (byCount[count] === 0) {
      byCount[count] = (1 + Math.log((sampleSize + 1) / (count + 1))) ** (2 * emphasis.rarity);
    }
    const variance = byKind[kinds[column]] * byStrength[(strength * STEPS) | 0] * byCount[count];
    variances[column] = variance;
    if (variance > largest) largest = variance;
  }
  for (let column = 1; largest > 0 && column < kinds.length; column++) variances[column] /= largest;
  return variances;
}
