/**
 * The project's one rounding rule: a half goes to the even neighbour, as in RSMTool, so that halves do not
 * push a mean upward. What misses a half only by the noise of binary fractions counts as a half.
 */
export function roundHalfEven(value: number): number {
  const below = Math.floor(value);
  const isHalf = Math.abs(value - below - 0.5) < 1e-9;
  return (isHalf ? below + Math.abs(below % 2) : Math.round(value)) + 0;
}

export function roundTo(value: number, decimals: number): number {
  return roundHalfEven(value * 10 ** decimals) / 10 ** decimals;
}
