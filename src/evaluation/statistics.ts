import { createRandom } from "../learn/random.ts";
import { createResampler, drawResamples, RESAMPLES } from "../metrics/bootstrap.ts";
import { kappaOfMoments } from "../metrics/kappa.ts";
import { momentsOf, type Pairs } from "../metrics/pairs.ts";
import type { Study } from "./study.ts";

/** A figure in each resample of the bootstrap. */
export type Resampled = readonly (number | null)[];

/** Computes a figure in each resample. Every call sees the same resamples, so all figures are paired. */
export type Bootstrap = <Figure>(
  pairs: Pairs & { readonly rows: readonly number[] },
  figure: (pairs: Pairs) => Figure,
) => Figure[];

/** Resamples the groups of the rows that were judged. */
export function createBootstrap({ groups }: Study, judgedRows: Iterable<number>, seed: number): Bootstrap {
  const clusters = new Map<number, number>();
  for (const row of judgedRows) if (!clusters.has(groups[row])) clusters.set(groups[row], clusters.size);
  // No cluster is drawn anywhere near 256 times, so a byte holds each count.
  const draws = new Uint8Array(RESAMPLES * clusters.size);
  let offset = 0;
  for (const each of drawResamples(clusters.size, createRandom(seed, -1))) {
    draws.set(each, offset);
    offset += clusters.size;
  }
  return (pairs, figure) => {
    const resample = createResampler(
      pairs,
      pairs.rows.map((row) => clusters.get(groups[row]) as number),
    );
    return Array.from({ length: RESAMPLES }, (_, at) => figure(resample(draws.subarray(at * clusters.size))));
  };
}

export function kappaOf(pairs: Pairs): number | null {
  return kappaOfMoments(momentsOf(pairs));
}

/** Of the values that are defined. */
export function meanOf(values: readonly (number | null)[]): number | null {
  const defined = values.filter((value) => value !== null);
  return defined.length > 0 ? defined.reduce((sum, value) => sum + value) / defined.length : null;
}

/** The sample standard deviation of the values that are defined. */
export function spreadOf(values: readonly (number | null)[]): number | null {
  const defined = values.filter((value) => value !== null);
  const center = meanOf(defined) ?? 0;
  const squares = defined.reduce((sum, value) => sum + (value - center) ** 2, 0);
  return defined.length > 1 ? Math.sqrt(squares / (defined.length - 1)) : null;
}

export function subtract(one: number | null, other: number | null): number | null {
  return one === null || other === null ? null : one - other;
}

export function meanResampled(figures: readonly Resampled[]): Resampled {
  return Array.from({ length: RESAMPLES }, (_, at) => meanOf(figures.map((figure) => figure[at])));
}

export function subtractResampled(one: Resampled, other: Resampled): Resampled {
  return one.map((value, at) => subtract(value, other[at]));
}
