import { isAscii } from "node:buffer";
import { InputError } from "./input-error.ts";

export interface DecodeOptions {
  /** The name of an encoding, such as `windows-1255`. Without it, the encoding is detected. */
  readonly encoding?: string;
  /** Told which encoding is used, unless the text is plain ASCII. */
  readonly onEncoding?: (encoding: string) => void;
}

/** Unicode, and what Excel saves in Western Europe, Israel, Arab countries, Turkey and Russia. */
const ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 cp1255 cp1256 cp1254 cp1251".split(" ");

const SAMPLE_BYTES = 4096;
const MAX_HELD_BYTES = 8 * 2 ** 20;

/** ASCII words read the same in every candidate, and a page of them would outvote one Hebrew word. */
const ASCII_WORDS = /(?<=^|[\s,;"])[\t\n\r -~]*[\t\n\r ,;"]/g;

/**
 * Turns a stream of bytes into a stream of text, without a byte order mark.
 *
 * @example
 * for await (const text of decode(readBytes(path), path)) process.stdout.write(text);
 */
export async function* decode(
  bytes: AsyncIterable<Buffer>,
  source: string,
  options: DecodeOptions = {},
): AsyncGenerator<string> {
  let decoder = options.encoding === undefined ? undefined : await decoderFor("", source, options);
  let held: Buffer[] = [];
  let heldBytes = 0;
  let sample = "";
  for await (const chunk of bytes) {
    if (decoder) {
      yield decoder.write(chunk);
    } else if (held.length === 0 && isAscii(chunk) && !chunk.includes(0)) {
      // The choice can wait for the first byte that depends on it, however late that comes.
      yield chunk.toString("latin1");
    } else {
      held.push(chunk);
      heldBytes += chunk.length;
      sample += chunk.toString("latin1").replace(ASCII_WORDS, "");
      if (sample.length < SAMPLE_BYTES && heldBytes < MAX_HELD_BYTES) continue;
      decoder = await decoderFor(sample, source, options);
      for (const waiting of held) yield decoder.write(waiting);
      held = [];
    }
  }
  if (held.length > 0) {
    decoder = await decoderFor(sample, source, options);
    for (const waiting of held) yield decoder.write(waiting);
  }
  yield decoder?.end() ?? "";
}

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

async function decoderFor(sample: string, source: string, options: DecodeOptions): Promise<Decoder> {
  const { default: iconv } = await import("iconv-lite");
  const encoding: string | null =
    options.encoding ??
    (await import("jschardet")).detect(sample.slice(0, SAMPLE_BYTES), { detectEncodings: ENCODINGS })
      .encoding;
  if (encoding === null) throw new InputError(`${source}: this is not a text file.`);
  // The detector has a name of its own for UTF-8 with a byte order mark.
  const name = encoding.replace(/-sig$/i, "");
  if (!iconv.encodingExists(name)) {
    throw new InputError(`${source}: "${encoding}" is not a known encoding. Try utf-8 or windows-1255.`);
  }
  options.onEncoding?.(name.toLowerCase());
  return iconv.getDecoder(name);
}
