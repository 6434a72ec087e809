export type Vector = readonly number[];

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** NaN if either vector is zero. */
export const cosine = (a: Vector, b: Vector): number => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** target += factor × source */
export function addTo(target: number[], source: Vector, factor = 1): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

export const zeros = (length: number): number[] => new Array(length).fill(0);
