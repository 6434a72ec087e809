import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import iconv from "iconv-lite";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { fileError } from "../../files/file-error.ts";
import { InputError } from "../../files/input-error.ts";
import { type Bundle, type BundledFile, isLitter } from "./bundle.ts";
import { checkEntry } from "./limits.ts";

const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;
/** Code page 862 has the Hebrew letters where 850 has accented ones, which seldom come in a row. */
const HEBREW_WORD = /(?<![a-z])[\x80-\x9a]{2}|[\x80-\x9a]{3}/i;

/** macOS writes UTF-8 without saying so, and Windows writes the DOS code page of its language. */
function nameOf({ generalPurposeBitFlag, fileNameRaw: raw, extraFields }: Entry): string {
  const isUnicode = isUtf8(raw) || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
  const name = isUnicode
    ? yauzl.getFileNameLowLevel(generalPurposeBitFlag | UTF8_FLAG, raw, extraFields, false)
    : iconv.decode(raw, HEBREW_WORD.test(raw.toString("latin1")) ? "cp862" : "cp850").replaceAll("\\", "/");
  return name.normalize("NFC");
}

function damaged(place: string, cause?: unknown): InputError {
  return new InputError(`${place}: the file is damaged or incomplete. Download it or save it again.`, {
    cause,
  });
}

async function unpack(zip: ZipFile, entry: Entry, place: string): Promise<Buffer> {
  if (entry.isEncrypted())
    throw new InputError(`${place}: it has a password. Unpack the zip, and give the folder.`);
  if (!entry.canDecodeFileData()) {
    throw new InputError(`${place}: it is packed in an unusual way. Unpack the zip, and give the folder.`);
  }
  try {
    // The stream fails as soon as it passes the size that the entry declares.
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) === entry.crc32) return bytes;
  } catch (cause) {
    throw damaged(place, cause);
  }
  throw damaged(place);
}

/** Lists a zip without unpacking it. `source` is its path, or only its name if `content` is given. */
export async function openZip(source: string, content?: Buffer): Promise<Bundle> {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const files: BundledFile[] = [];
  let opened: ZipFile | undefined;
  try {
    const zip = await (content
      ? yauzl.fromBufferPromise(content, options)
      : yauzl.openPromise(source, options));
    opened = zip;
    checkEntry(source, zip.entryCount, 0);
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      const names = name.split("/").filter((part) => part !== "" && part !== ".");
      if (name.endsWith("/") || names.some(isLitter)) continue;
      checkEntry(source, files.length, names.length - 1);
      const path = names.join("/");
      const place = `${source}/${path}`;
      files.push({ path, place, size: entry.uncompressedSize, read: () => unpack(zip, entry, place) });
    }
    return { files, close: () => zip.close() };
  } catch (cause) {
    opened?.close();
    const error = fileError(cause, source, "read");
    throw error instanceof InputError ? error : damaged(source, cause);
  }
}
