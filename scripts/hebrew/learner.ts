import {
  type FeatureSink,
  WEIGHT_COUNT,
  WEIGHT_UNIT,
  weightIndex,
} from "../../src/language/hebrew/morphology/weights.ts";

const LEARNING_RATE = 0.05;
/** Damps the first steps of a rare feature, which would otherwise be as large as any. */
const INITIAL_SQUARES = 0.3;

/** The weight indices of the features that `describe` adds. */
export function collect(describe: (sink: FeatureSink) => void): number[] {
  const indices: number[] = [];
  describe({ add: (template, a, b) => indices.push(weightIndex(template, a, b)) });
  return indices;
}

/** A log-linear choice among candidates, learned with AdaGrad (Duchi, Hazan and Singer 2011). */
export class Learner {
  private readonly weights = new Float32Array(WEIGHT_COUNT);
  private readonly squares = new Float32Array(WEIGHT_COUNT).fill(INITIAL_SQUARES);
  private readonly gradient = new Float32Array(WEIGHT_COUNT);
  private touched: number[] = [];

  score(features: readonly number[]): number {
    let total = 0;
    for (const index of features) total += this.weights[index];
    return total;
  }

  /** Notes the gradient of the log-probability that one of the right candidates is chosen. */
  observe(
    candidates: readonly (readonly number[])[],
    scores: readonly number[],
    isRight: readonly boolean[],
  ): void {
    const chosen = softmax(scores);
    const wanted = softmax(scores.map((score, index) => (isRight[index] ? score : Number.NEGATIVE_INFINITY)));
    candidates.forEach((features, candidate) => {
      const error = wanted[candidate] - chosen[candidate];
      if (Math.abs(error) < 1e-3) return;
      for (const index of features) {
        if (this.gradient[index] === 0) this.touched.push(index);
        this.gradient[index] += error;
      }
    });
  }

  /** Follows the gradients noted since the last step. */
  step(): void {
    for (const index of this.touched) {
      const gradient = this.gradient[index];
      this.squares[index] += gradient * gradient;
      this.weights[index] += (LEARNING_RATE * gradient) / Math.sqrt(this.squares[index]);
      this.gradient[index] = 0;
    }
    this.touched = [];
  }

  quantized(): Int8Array {
    return Int8Array.from(this.weights, (weight) =>
      Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_UNIT))),
    );
  }
}

function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}
