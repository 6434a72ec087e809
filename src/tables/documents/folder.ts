import { opendir, readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileError } from "../../files/file-error.ts";
import { InputError } from "../../files/input-error.ts";
import { type Bundle, type BundledFile, isLitter } from "./bundle.ts";
import { checkEntry } from "./limits.ts";

function failed(place: string): (error: unknown) => never {
  return (error) => {
    throw fileError(error, place, "read");
  };
}

/** A file on disk. macOS splits accented letters in names, which tables hold whole. */
export function fileAt(place: string, path: string, size: number): BundledFile {
  return { path: path.normalize("NFC"), place, size, read: () => readFile(place).catch(failed(place)) };
}

/** Lists a folder and its subfolders. Symbolic links are followed, except back to a folder that they are in. */
export async function openFolder(root: string): Promise<Bundle> {
  const files: BundledFile[] = [];
  let entries = 0;
  async function visit(names: readonly string[], above: readonly string[]): Promise<void> {
    const folder = join(root, ...names);
    const real = await realpath(folder).catch(failed(folder));
    if (above.includes(real)) return;
    for await (const { name } of await opendir(folder).catch(failed(folder))) {
      checkEntry(root, ++entries, names.length);
      if (isLitter(name)) continue;
      const place = join(folder, name);
      const stats = await stat(place).catch(failed(place));
      if (stats.isDirectory()) await visit([...names, name], [...above, real]);
      else if (stats.isFile()) files.push(fileAt(place, [...names, name].join("/"), stats.size));
      // Reading a pipe would wait for ever.
      else throw new InputError(`${place}: this is not an ordinary file. Move it out of the folder.`);
    }
  }
  await visit([], []);
  return { files, close: () => {} };
}
