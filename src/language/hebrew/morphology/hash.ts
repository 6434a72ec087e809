/** Combines two 32-bit numbers into a third. */
export function mix(a: number, b: number): number {
  const product = Math.imul(a ^ Math.imul(b + 0x7f4a7c15, 0x85ebca6b), 0x9e3779b1);
  return product ^ (product >>> 15);
}
