import { InputError } from "./input-error.ts";

const EITHER: Readonly<Record<string, string>> = {
  EISDIR: "this is a folder. Give the name of a file.",
  ELOOP: "its symbolic links lead in a circle.",
  ENAMETOOLONG: "the name is too long.",
  EBUSY: "another program has the file open. Close it there and try again.",
};

const CAUSES: Readonly<Record<"read" | "write", Readonly<Record<string, string>>>> = {
  read: {
    ...EITHER,
    ENOENT: "there is no such file.",
    ENOTDIR: "there is no such file.",
    EACCES: "you have no permission to read it.",
    EPERM: "you have no permission to read it.",
  },
  write: {
    ...EITHER,
    ENOENT: "its folder does not exist. Create the folder first.",
    ENOTDIR: "its folder does not exist. Part of the path is a file.",
    EACCES: "you have no permission to write there.",
    // Windows answers so when Excel has the file open.
    EPERM: "you have no permission to write there, or another program has the file open.",
    EROFS: "the disk is read-only.",
    ENOSPC: "the disk is full. Free some space or write somewhere else.",
    EDQUOT: "your disk quota is used up. Free some space or write somewhere else.",
    EFBIG: "the file is larger than this disk allows.",
  },
};

/**
 * Words a system error that the user can cure as an `InputError`. Any other error comes back as it is.
 *
 * @example
 * await readFile(path).catch((error) => { throw fileError(error, path, "read"); });
 */
export function fileError(error: unknown, path: string, action: "read" | "write"): unknown {
  const cause = CAUSES[action][(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
  return cause === undefined ? error : new InputError(`${path}: ${cause}`, { cause: error });
}

/** A size for messages, such as "64 KB" or "1.5 MB". */
export function describeSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  const [unit, size] = bytes < 2 ** 20 ? ["KB", 2 ** 10] : ["MB", 2 ** 20];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}
