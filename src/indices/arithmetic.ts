export function countOf<Item>(items: readonly Item[], test: (item: Item, at: number) => unknown): number {
  let count = 0;
  for (let at = 0; at < items.length; at++) if (test(items[at], at)) count++;
  return count;
}

export const shareOf = <Item>(items: readonly Item[], test: (item: Item, at: number) => unknown): number =>
  countOf(items, test) / items.length;

/** The mean of the values that are not NaN, or NaN if there is none. */
export function meanOf<Item>(items: readonly Item[], value: (item: Item, at: number) => number): number {
  let sum = 0;
  let count = 0;
  for (let at = 0; at < items.length; at++) {
    const found = value(items[at], at);
    if (Number.isNaN(found)) continue;
    sum += found;
    count++;
  }
  return sum / count;
}

export function mean(values: readonly number[]): number {
  let sum = 0;
  let count = 0;
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    sum += value;
    count++;
  }
  return sum / count;
}

/** The sample standard deviation of the values that are not NaN. */
export function deviation(values: readonly number[]): number {
  const centre = mean(values);
  let squares = 0;
  let count = 0;
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    squares += (value - centre) * (value - centre);
    count++;
  }
  return count < 2 ? Number.NaN : Math.sqrt(squares / (count - 1));
}

export const largest = (values: readonly number[]): number =>
  values.reduce((most, value) => (value > most || Number.isNaN(most) ? value : most), Number.NaN);

export const smallest = (values: readonly number[]): number =>
  values.reduce((least, value) => (value < least || Number.isNaN(least) ? value : least), Number.NaN);

/** A measure of each item and the one after it. */
export const adjacent = <Item>(items: readonly Item[], measure: (a: Item, b: Item) => number): number[] =>
  items.slice(1).map((item, at) => measure(items[at], item));
