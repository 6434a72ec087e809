import { isAscii } from "node:buffer";
import { InputError } from "./input-error.ts";

export interface DecodeOptions {
  /** The name of an encoding, such as `windows-1255`. Without it, the encoding is detected. */
  readonly encoding?: string;
  /** Told which encoding is used, unless the text is plain ASCII. */
  readonly onEncoding?: (encoding: string) => void;
}

/** Unicode, and what Excel saves in Western Europe, Israel, Arab countries and Turkey. */
const ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 cp1255 cp1256 cp1254".split(" ");

const SAMPLE_BYTES = 4096;
const MAX_HELD_BYTES = 8 * 2 ** 20;

const CONTEXT_BYTES = 40;
const ASCII_WORDS = /(?<=^|[\t\n\r ,;"])[^\0\x80-\xff]*[\t\n\r ,;"]/g;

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
  let passed = false;
  for await (const chunk of bytes) {
    if (decoder) {
      yield decoder.write(chunk);
    } else if (held.length === 0 && isAscii(chunk) && !chunk.subarray(0, passed ? 0 : 4).includes(0)) {
      // The choice can wait for the first byte that depends on it, however late that comes. A zero among
      // the first bytes does depend on it: English in UTF-16 has no others than ASCII's.
      passed = true;
      yield chunk.toString("latin1");
    } else {
      held.push(chunk);
      heldBytes += chunk.length;
      sample += sampleOf(chunk);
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

/**
 * The part of a chunk to show the detector. ASCII words read the same in every candidate, and a page of them
 * would outvote one Hebrew word. So they are left out, but for a few beside a word such as "café".
 */
function sampleOf(chunk: Buffer): string {
  const bytes = chunk.toString("latin1");
  // Bytes of UTF-16 only look like words.
  if (chunk.includes(0)) return bytes;
  return bytes.replace(ASCII_WORDS, (words: string, start: number) => {
    const next = bytes.slice(start + words.length, start + words.length + CONTEXT_BYTES);
    return /^[a-z]+[\xc0-\xff]/i.test(next) ? words.slice(-CONTEXT_BYTES) : "";
  });
}

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

async function decoderFor(sample: string, source: string, options: DecodeOptions): Promise<Decoder> {
  const encoding = options.encoding ?? (await detect(sample));
  if (encoding === undefined) throw new InputError(`${source}: this is not a text file.`);
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(`${source}: "${encoding}" is not a known encoding. Try utf-8 or windows-1255.`);
  }
  options.onEncoding?.(encoding.toLowerCase());
  const decoder = iconv.getDecoder(encoding, {
    fatal: options.encoding === undefined && encoding === "utf-8",
    // The detector calls both byte orders "utf-16", and the decoder does not look at the mark.
    defaultEncoding: sample.startsWith("\xfe\xff") ? "utf-16be" : undefined,
  });
  const strictly = <T>(step: () => T): T => {
    try {
      return step();
    } catch (cause) {
      const problem = "it starts as UTF-8, but part of it is damaged or in another encoding";
      throw new InputError(`${source}: ${problem}. Save it again as UTF-8.`, { cause });
    }
  };
  return { write: (bytes) => strictly(() => decoder.write(bytes)), end: () => strictly(() => decoder.end()) };
}

async function detect(sample: string): Promise<string | undefined> {
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: ENCODINGS, maxBytes: SAMPLE_BYTES };
  const { encoding } = chardet.detect(Buffer.from(sample, "latin1"), options);
  // The detector has a name of its own for UTF-8 with a byte order mark.
  return encoding?.toLowerCase().replace(/-sig$/, "");
}
