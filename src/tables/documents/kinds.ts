import { endingOf } from "./bundle.ts";

const cured = (endings: string, cure: string): [string, string][] =>
  endings.split(" ").map((ending) => [ending, cure]);

/** Files that may be a student's work, and so must not be passed over. */
const CURES = new Map([
  ...cured("doc docm dot dotx odt ott fodt rtf pages wps wpd", "Save it as .docx"),
  ...cured("pdf xps", "Open it in Word and save it as .docx"),
  ...cured("gdoc", "Download it from Google Docs as .docx"),
  ...cured("icloud", "Download it from iCloud"),
  ...cured("jpg jpeg png heic tif tiff webp gif bmp", "Type its text into a .docx or .txt file"),
  ...cured("zip rar 7z tar gz tgz", "Unpack it"),
]);

/** What to do with a file that cannot be read and may hold an essay. Undefined for any other file. */
export function cureFor(path: string): string | undefined {
  return CURES.get(endingOf(path));
}

export function isEssay(path: string): boolean {
  return /\.(?:docx|txt)$|(?:^|[/_])onlinetext\.html$/i.test(path);
}

export function isTable(path: string): boolean {
  return /\.(?:csv|tsv|xlsx|xls|ods)$/i.test(path);
}
