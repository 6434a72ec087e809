/** The first values of a stream, and the stream with those values still in it. */
export interface Peeked<T> {
  readonly head: readonly T[];
  readonly all: AsyncIterable<T>;
}

/**
 * Looks at the start of a stream without using it up, since a pipe cannot be read twice. Reading stops when
 * the sizes of the values add up to `amount`.
 *
 * @example
 * const { head, all } = await peek(readBytes(path), 4, (chunk) => chunk.length);
 */
export async function peek<T>(
  source: AsyncIterable<T>,
  amount: number,
  sizeOf: (value: T) => number,
): Promise<Peeked<T>> {
  const rest = source[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let size = 0; size < amount; ) {
    const step = await rest.next();
    if (step.done) break;
    head.push(step.value);
    size += sizeOf(step.value);
  }
  let position = 0;
  // Not a generator: one that has not started would ignore `return` and leave the file open.
  const iterator: AsyncIterator<T> = {
    next: () => (position < head.length ? Promise.resolve({ value: head[position++] }) : rest.next()),
    return: async () => (await rest.return?.()) ?? { done: true, value: undefined },
  };
  return { head, all: { [Symbol.asyncIterator]: () => iterator } };
}
