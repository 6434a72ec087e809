import { nameKey } from "../names.ts";
import { type BundledFile, idOf } from "./bundle.ts";
import { participantOf } from "./moodle.ts";

/** Each way to name a file, surest first. */
const NAMINGS: readonly ((path: string) => string[])[] = [
  (path) => [path, idOf(path)],
  (path) => tailsOf(path).flatMap((tail) => [tail, idOf(tail)]),
  (path) => tailsOf(path).flatMap((tail) => [nameKey(tail), nameKey(idOf(tail))]),
  (path) => {
    const { name = "", number = "" } = participantOf(path) ?? {};
    return [name, number, path.split("/").at(-2) ?? ""].map(nameKey);
  },
];
/** The namings from this one on ignore case and separators. */
const FIRST_LOOSE = 2;

/** A path, and what is left of it without each further folder. */
function tailsOf(path: string): string[] {
  return path.split("/").map((_, at, names) => names.slice(at).join("/"));
}

/** Makes a function that gives the files which a cell may mean: none, one, or several if it is ambiguous. */
export function fileFinder(files: readonly BundledFile[]): (cell: string) => readonly BundledFile[] {
  const indexes = NAMINGS.map((namesOf) => {
    const index = new Map<string, BundledFile[]>();
    for (const file of files) {
      for (const name of new Set(namesOf(file.path))) {
        if (name !== "" && !index.get(name)?.push(file)) index.set(name, [file]);
      }
    }
    return index;
  });
  return (cell) => {
    const name = cell.normalize("NFC").replaceAll("\\", "/").replace(/^\.\//, "");
    const found = indexes
      .map((index, at) => index.get(at < FIRST_LOOSE ? name : nameKey(name)))
      .find(Boolean);
    // Moodle's grading worksheet has "Participant 123", in the site's language.
    const number = /^\D+ (\d+)$/.exec(name)?.[1];
    const numbered = found ?? indexes[NAMINGS.length - 1].get(number ?? "") ?? [];
    return found ?? numbered.filter(({ path }) => participantOf(path)?.number === number);
  };
}
