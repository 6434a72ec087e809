/** A growing list of 32-bit integers that keeps its memory when it is emptied. */
export class IntegerList {
  /** Longer than the list. Pushing may replace it. */
  values = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const grown = new Int32Array(2 * this.length);
      grown.set(this.values);
      this.values = grown;
    }
    this.values[this.length++] = value;
  }
}
