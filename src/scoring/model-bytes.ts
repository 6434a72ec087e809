import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";

// Data as bytes: gzip, whose checksum shows damage, around a 32-bit length, that much JSON, and the bytes
// of the typed arrays. In the JSON an array is { "$array": type, "offset": bytes, "length": elements }.
// All numbers are little-endian.

const ARRAYS = { float32: Float32Array, int32: Int32Array };
type ArrayType = keyof typeof ARRAYS;

/** The most bytes that a model may unpack to. */
export const LARGEST_MODEL = 2 ** 31 - 1;

export function packData(data: unknown): Promise<Buffer> {
  const arrays: Uint8Array[] = [];
  let size = 0;
  const json = Buffer.from(
    JSON.stringify(data, (_, value: unknown) => {
      if (!(value instanceof Float32Array || value instanceof Int32Array)) return value;
      const $array: ArrayType = value instanceof Float32Array ? "float32" : "int32";
      arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      size += value.byteLength;
      return { $array, offset: size - value.byteLength, length: value.length };
    }),
  );
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  // Weights hardly compress, so a higher level would only cost time.
  return promisify(gzip)(Buffer.concat([length, json, ...arrays]), { level: 1, chunkSize: 1 << 20 });
}

/** Throws if the bytes are cut short, altered or not of this form. */
export async function unpackData(packed: Uint8Array): Promise<unknown> {
  const bytes = await promisify(gunzip)(packed, { maxOutputLength: LARGEST_MODEL, chunkSize: 1 << 20 });
  const arraysStart = 4 + bytes.readUInt32LE(0);
  let next = 0;
  return JSON.parse(bytes.toString("utf8", 4, arraysStart), (_, value) => {
    if (typeof value?.$array !== "string" || typeof value.offset !== "number") return value;
    const Type = ARRAYS[value.$array as ArrayType];
    const start = arraysStart + value.offset;
    const end = start + value.length * Type.BYTES_PER_ELEMENT;
    // Arrays that overlapped could take any amount of memory.
    if (!(value.offset >= next && end >= start && end <= bytes.length))
      throw new RangeError("A misplaced array");
    next = end - arraysStart;
    return new Type(new Uint8Array(bytes.subarray(start, end)).buffer);
  });
}
