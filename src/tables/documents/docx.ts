import { InputError } from "../../files/input-error.ts";
import type { BundledFile } from "./bundle.ts";
import { checkSize, DOCUMENT_LIMITS } from "./limits.ts";
import { readWordBody, type WordBody } from "./word-body.ts";
import { openZip } from "./zip.ts";

const SAVE_AGAIN = "Open it in Word and save it again as .docx, with no password.";

/** Whether a file in a zip is the body of a Word file. Word on the web calls it `document2.xml`. */
function isWordBody({ path }: BundledFile): boolean {
  return /^word\/document\d*\.xml$/.test(path);
}

async function readBody(bytes: Buffer, place: string): Promise<WordBody> {
  const refuse = (cause?: unknown): never => {
    throw new InputError(
      `${place}: this is not a Word file, or it is damaged or has a password. ${SAVE_AGAIN}`,
      { cause },
    );
  };
  const zip = await openZip(place, bytes).catch(refuse);
  try {
    const body = zip.files.find(isWordBody) ?? refuse();
    checkSize(place, body.size, DOCUMENT_LIMITS.textBytes, "Save it as .txt.");
    return await body
      .read()
      .then((xml) => readWordBody(xml.toString(xml[0] === 0xff ? "utf16le" : "utf8")))
      .catch(refuse);
  } finally {
    zip.close();
  }
}

/** The text of a Word file's body, with a blank line between paragraphs. */
export async function readDocx(bytes: Buffer, place: string): Promise<string> {
  const { paragraphs, hasPictures, hasImports } = await readBody(bytes, place);
  if (hasImports) throw new InputError(`${place}: part of its text is in an embedded file. ${SAVE_AGAIN}`);
  if (hasPictures && paragraphs.length === 0) {
    throw new InputError(
      `${place}: it holds pictures and no text. Type the essay in, or move the file away.`,
    );
  }
  return paragraphs.join("\n\n");
}
