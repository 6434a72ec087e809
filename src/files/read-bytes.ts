import { createReadStream } from "node:fs";
import { describeSize, fileError } from "./file-error.ts";
import { InputError } from "./input-error.ts";

/**
 * Streams the bytes of a file or a pipe, and refuses to go past `maxBytes`.
 *
 * @example
 * for await (const chunk of readBytes("answers.csv")) hash.update(chunk);
 */
export async function* readBytes(path: string, maxBytes = Infinity): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    // Opening /dev/stdin fails when the parent process gave a socket, as Node's own `spawn` does.
    for await (const chunk of path === "/dev/stdin" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) {
        throw new InputError(`${path}: the file is larger than the limit of ${describeSize(maxBytes)}.`);
      }
      yield chunk;
    }
  } catch (error) {
    throw fileError(error, path, "read");
  }
}
