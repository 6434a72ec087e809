/** How a measure's limit is set. */
export interface LimitRule {
  /** The share of honest essays that may pass the limit. */
  readonly share: number;
  /** The limit before any essay is seen. */
  readonly prior: number;
  /** Added to the limit, over the root of the number of essays. */
  readonly caution: number;
  /** The lowest limit, however regular the essays are. */
  readonly floor: number;
}

/** The shares of essays at which the tail is read. Fewer gamed essays than the first hardly move it. */
const TAIL = { far: 0.04, near: 0.16 };
/** How many essays the prior is worth. */
const PRIOR_ESSAYS = 100;

/**
 * The value that hardly any honest essay passes. A class has too few essays to show so rare a value, so it is
 * extrapolated from two quantiles, as for an exponential tail.
 */
export function limitOf(values: readonly number[], { share, prior, caution, floor }: LimitRule): number {
  const { length } = values;
  const falling = values.toSorted((a, b) => b - a);
  const [far, near] = [TAIL.far, TAIL.near].map((above) => falling[Math.floor(above * length)]);
  const rare = far + ((far - near) * Math.log(TAIL.far / share)) / Math.log(TAIL.near / TAIL.far);
  const blended = (length * rare + PRIOR_ESSAYS * prior) / (length + PRIOR_ESSAYS);
  // Rounding up keeps the last bits of a logarithm out of the model file.
  return Math.ceil(100 * Math.max(blended + caution / Math.sqrt(length), floor)) / 100;
}
