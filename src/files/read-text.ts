import { type DecodeOptions, decode } from "./decode.ts";
import { InputError } from "./input-error.ts";
import { readBytes } from "./read-bytes.ts";

/** The most characters in one line. */
export const MAX_LINE_LENGTH = 4_000_000;

/**
 * Reads a whole text file, in UTF-8, UTF-16 or a Windows code page.
 *
 * @example
 * const yaml = await readText("rubric.yaml", 2 ** 20);
 */
export async function readText(path: string, maxBytes: number, options?: DecodeOptions): Promise<string> {
  let text = "";
  for await (const piece of decode(readBytes(path, maxBytes), path, options)) text += piece;
  return text;
}

/**
 * Streams the lines of a text file, empty ones too, without their endings (LF, CRLF or CR).
 *
 * @example
 * for await (const line of readLines("texts.txt")) console.log(line.length);
 */
export function readLines(path: string, options?: DecodeOptions): AsyncGenerator<string> {
  return splitLines(decode(readBytes(path), path, options), path);
}

/** Cuts a stream of text into lines. `source` names it in errors. */
export async function* splitLines(text: AsyncIterable<string>, source: string): AsyncGenerator<string> {
  let unfinished = "";
  let afterReturn = false;
  let count = 0;
  for await (const piece of text) {
    if (piece === "") continue;
    // A CRLF can be cut in two between pieces.
    const lines = (afterReturn && piece[0] === "\n" ? piece.slice(1) : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > MAX_LINE_LENGTH) {
      const limit = MAX_LINE_LENGTH.toLocaleString("en");
      throw new InputError(`${source}, line ${count + 1}: longer than the limit of ${limit} characters.`);
    }
    unfinished = lines.pop() ?? "";
    count += lines.length;
    for (const line of lines) yield line;
  }
  if (unfinished !== "") yield unfinished;
}
