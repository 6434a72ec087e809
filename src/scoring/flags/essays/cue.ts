import { featureKey } from "../../../methods/sparse/hash.ts";

// A cue is a sign of where in an essay a sentence belongs. Its kind is in its two lowest bits.
export const WORD = 0;
export const OPENING = 1;
export const ENDING = 2;

/** A cue from up to two hashes. It has 30 bits, which the engine keeps unboxed. */
export function cueOf(kind: number, first: number, second?: number): number {
  return (featureKey(kind, first, second) & 0x3ffffffc) | kind;
}

export function isOpening(cue: number): boolean {
  return (cue & 3) === OPENING;
}
