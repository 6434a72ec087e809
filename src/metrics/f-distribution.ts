import { createRequire } from "node:module";

interface Cephes {
  fdtrc(numeratorFreedom: number, denominatorFreedom: number, f: number): number;
}

// The package's CommonJS build is ready at once, while its ES build would have to be awaited.
const require = createRequire(import.meta.url);

/** The probability that an F variable with these degrees of freedom exceeds `f`, by the Cephes library. */
export function fTail(f: number, numeratorFreedom: number, denominatorFreedom: number): number {
  if (f === Number.POSITIVE_INFINITY) return 0;
  return (require("cephes") as Cephes).fdtrc(numeratorFreedom, denominatorFreedom, f);
}
