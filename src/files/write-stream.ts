import type { Writable } from "node:stream";
import { fileError } from "./file-error.ts";

/** What a file or a stream is written from. Text is written as UTF-8. */
export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/**
 * Writes to a stream no faster than it takes data, and leaves it open.
 *
 * @example
 * await writeToStream(process.stdout, ["id,total\n", "7,3\n"]);
 */
export async function writeToStream(stream: Writable, chunks: Chunks): Promise<void> {
  // A failed write is also emitted as an event, which would end the process if nobody listened.
  const ignore = (): void => {};
  stream.once("error", ignore);
  let closed = ignore;
  const onClose = (): void => closed();
  stream.once("close", onClose);
  let failed = false;
  try {
    for await (const chunk of chunks) {
      await new Promise<void>((resolve, reject) => {
        closed = () => reject(stream.errored ?? new Error("The output was closed before all was written."));
        stream.write(chunk, (error) => {
          failed = Boolean(error);
          if (!error) resolve();
          else reject(stream === process.stdout ? fileError(error, "standard output", "write") : error);
        });
      });
    }
  } finally {
    stream.off("close", onClose);
    if (!failed) stream.off("error", ignore);
  }
}
