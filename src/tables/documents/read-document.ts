import { Readable } from "node:stream";
import { type DecodeOptions, decode } from "../../files/decode.ts";
import { InputError } from "../../files/input-error.ts";
import { shownText } from "../../language/text/shown.ts";
import { TABLE_LIMITS } from "../limits.ts";
import { count } from "../wording.ts";
import { type BundledFile, endingOf } from "./bundle.ts";
import { readDocx } from "./docx.ts";
import { checkSize, DOCUMENT_LIMITS } from "./limits.ts";

/** How RTF, PDF, zip and old Office files start. */
const OTHER_FORMAT = /^(?:7b5c727466|255044462d|504b0304|d0cf11e0)/;

async function readPlain(bytes: Buffer, place: string, options: DecodeOptions): Promise<string> {
  checkSize(place, bytes.length, DOCUMENT_LIMITS.textBytes, "Is it an essay?");
  if (OTHER_FORMAT.test(bytes.toString("hex", 0, 5))) {
    throw new InputError(
      `${place}: despite its name, this is not plain text. Save it as .docx or as plain text.`,
    );
  }
  let text = "";
  for await (const piece of decode(Readable.from([bytes]), place, options)) text += piece;
  return text.replace(/\r\n?/g, "\n").trim();
}

/** A response may be HTML, so plain text that would be taken for a tag or an entity is escaped. */
function protect(plain: string): string {
  const escaped = plain.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return escaped === plain || shownText(escaped) === shownText(plain) ? plain : escaped;
}

/** The response in a .docx file, a .txt file or Moodle's `onlinetext.html`. */
export async function readDocument(
  { path, place, read }: BundledFile,
  options: DecodeOptions,
): Promise<string> {
  const ending = endingOf(path);
  const bytes = await read();
  const content =
    ending === "txt" || ending === "html"
      ? await readPlain(bytes, place, options)
      : await readDocx(bytes, place);
  const text = ending === "html" ? content : protect(content);
  if (text.length > TABLE_LIMITS.cellLength) {
    throw new InputError(
      `${place}: longer than the limit of ${count(TABLE_LIMITS.cellLength, "character")}.`,
    );
  }
  return text;
}
