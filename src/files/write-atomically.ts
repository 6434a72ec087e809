import { randomBytes } from "node:crypto";
import { closeSync, constants, fchmod, fsync, openSync, rmSync, type Stats, writeFile } from "node:fs";
import { access, lstat, open, readlink, realpath, rename } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { promisify } from "node:util";
import { onExit } from "signal-exit";
import { fileError } from "./file-error.ts";
import { type Chunks, writeToStream } from "./write-stream.ts";

const MAX_LINKS = 40;

/** Names of files that the process already has open. They look like links, but must not be replaced. */
const DESCRIPTOR = /^\/(?:dev\/(?:stdout|stderr)|(?:dev|proc\/(?:self|\d+))\/fd\/\d+)$/;
const STDOUT = /^\/(?:dev\/stdout|(?:dev|proc\/self)\/fd\/1)$/;
const STDERR = /^\/(?:dev\/stderr|(?:dev|proc\/self)\/fd\/2)$/;

/**
 * Writes a file whole or not at all. After a failure or Ctrl-C, the old file is as it was and no temporary
 * file is left. A symbolic link is followed and kept; a device or a pipe is written to directly.
 *
 * @example
 * await writeAtomically("model.rubricate", bytes);
 */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const chunks = typeof data === "string" || data instanceof Uint8Array ? [data] : data;
  let thrownByData: unknown;
  async function* watched(): AsyncGenerator<string | Uint8Array> {
    try {
      for await (const chunk of chunks) yield chunk;
    } catch (error) {
      thrownByData = error;
      throw error;
    }
  }
  try {
    const { target, existing } = await followLinks(path);
    if (STDOUT.test(target)) await writeToStream(process.stdout, watched());
    else if (STDERR.test(target)) await writeToStream(process.stderr, watched());
    else if (DESCRIPTOR.test(target) || (existing && !existing.isFile()))
      await writeInPlace(target, watched());
    else await replace(target, existing, watched());
  } catch (error) {
    // The data's own errors are about some other file.
    throw error === thrownByData ? error : fileError(error, path, "write");
  }
}

async function followLinks(path: string): Promise<{ target: string; existing?: Stats }> {
  let target = path;
  for (let links = 0; links < MAX_LINKS; links++) {
    if (DESCRIPTOR.test(target)) return { target };
    const existing = await lstat(target).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT" || target.endsWith(sep)) throw error;
      return undefined;
    });
    if (!existing?.isSymbolicLink()) {
      return { target: join(await realpath(dirname(target)), basename(target)), existing };
    }
    const link = await readlink(target);
    target = isAbsolute(link) ? link : `${dirname(target)}${sep}${link}`;
  }
  throw Object.assign(new Error("Too many symbolic links"), { code: "ELOOP" });
}

async function writeInPlace(target: string, chunks: Chunks): Promise<void> {
  const file = await open(target, "a");
  try {
    for await (const chunk of chunks) await file.writeFile(chunk);
  } finally {
    await file.close();
  }
}

async function replace(target: string, existing: Stats | undefined, chunks: Chunks): Promise<void> {
  // Renaming would get round a file's write protection.
  if (existing) await access(target, constants.W_OK);
  const temporary = join(dirname(target), `.rubricate-${randomBytes(6).toString("hex")}.tmp`);
  const remove = (): void => rmSync(temporary, { force: true });
  const stopWatching = onExit(remove);
  try {
    // Opened synchronously, so that a signal cannot come between the file's creation and its removal.
    const descriptor = openSync(temporary, "wx", existing?.mode);
    try {
      // Some disks, such as memory sticks, have no permissions to keep.
      if (existing) await promisify(fchmod)(descriptor, existing.mode).catch(() => {});
      for await (const chunk of chunks) await promisify(writeFile)(descriptor, chunk);
      await promisify(fsync)(descriptor);
    } finally {
      closeSync(descriptor);
    }
    await rename(temporary, target);
  } catch (error) {
    remove();
    throw error;
  } finally {
    stopWatching();
  }
}
