/** A file in a folder or in a zip. */
export interface BundledFile {
  /** From the top of the bundle, with `/` between folders. */
  readonly path: string;
  /** Names the file in messages. */
  readonly place: string;
  /** In bytes, unpacked. */
  readonly size: number;
  read(): Promise<Buffer>;
}

/** The files of a folder or a zip. */
export interface Bundle {
  readonly files: readonly BundledFile[];
  close(): void;
}

const LITTER =
  /^(?:__MACOSX|\.DS_Store|\.git|\.Trash.*|Thumbs\.db|desktop\.ini|Icon\r|\._.*|~\$.*|\.~lock\..*|~WRL\d+\.tmp)$/i;

/** Whether a file or a folder is one that a system or an editor leaves behind. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** The ending of a file's name, in lower case and without the dot. */
export function endingOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** A path without its ending. */
export function idOf(path: string): string {
  return path.replace(/(?<=[^/])\.[^./]+$/, "");
}
