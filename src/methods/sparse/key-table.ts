/**
 * Numbers feature keys from 1, in the order in which they are added; 0 stands for an unknown key. It uses
 * open addressing in one typed array, since a Map is several times slower and holds at most 2²⁴ keys.
 */
export class KeyTable {
  /** Key, number, key, number... */
  #slots = new Int32Array(1024);
  #size = 0;

  constructor(keys: Iterable<number> = []) {
    for (const key of keys) this.add(key);
  }

  get size(): number {
    return this.#size;
  }

  find(key: number): number {
    return this.#slots[this.#slotOf(key) + 1];
  }

  /** The key's number, which is new if the key is. */
  add(key: number): number {
    const slot = this.#slotOf(key);
    if (this.#slots[slot] !== 0) return this.#slots[slot + 1];
    this.#slots[slot] = key;
    this.#slots[slot + 1] = ++this.#size;
    if (this.#size * 4 > this.#slots.length) this.#grow();
    return this.#size;
  }

  /** Each key, at its number. */
  keys(): Int32Array {
    const keys = new Int32Array(this.#size + 1);
    for (let slot = 0; slot < this.#slots.length; slot += 2) keys[this.#slots[slot + 1]] = this.#slots[slot];
    return keys;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (key << 1) & mask;
    while (slots[slot] !== key && slots[slot] !== 0) slot = (slot + 2) & mask;
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const slot = this.#slotOf(old[from]);
      this.#slots[slot] = old[from];
      this.#slots[slot + 1] = old[from + 1];
    }
  }
}
