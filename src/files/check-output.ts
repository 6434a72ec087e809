import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError } from "./file-error.ts";
import { InputError } from "./input-error.ts";

/** Refuses, before any work is done, an output that would replace an input or that has no folder to go in. */
export async function checkOutput(path: string, inputs: readonly (string | undefined)[]): Promise<void> {
  if (path === "") throw new InputError("The name of the file to write is empty.");
  const existing = await stat(path, { bigint: true }).catch(() => undefined);
  if (existing?.isDirectory()) throw fileError({ code: "EISDIR" }, path, "write");
  if (!existing) {
    await access(dirname(path), constants.W_OK).catch((error: unknown) => {
      throw fileError(error, path, "write");
    });
  }
  for (const input of existing?.isFile() ? inputs : []) {
    const other =
      input === undefined ? undefined : await stat(input, { bigint: true }).catch(() => undefined);
    if (other && other.dev === existing?.dev && other.ino === existing.ino) {
      throw new InputError(`${path}: writing here would replace the input ${input}. Choose another name.`);
    }
  }
}
