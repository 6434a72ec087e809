// Writes the tables of docs/indices.md from the catalogue.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { replaceSection, table } from "../bench/markdown.ts";
import { CATALOGUE, FAMILIES } from "../src/indices/catalogue.ts";
import type { Need } from "../src/indices/definition.ts";

export const PAGE = new URL("../docs/indices.md", import.meta.url);

const LANGUAGES: Record<Need, string> = {
  grammar: "en, he",
  english: "en",
  capitals: "with capitals",
  space: "all",
};

export function withCatalogue(page: string): string {
  const without = (...needs: Need[]): number =>
    CATALOGUE.filter(({ need }) => !need || !needs.includes(need)).length;
  const counts =
    `English has ${without()} indices and Hebrew ${without("english", "capitals")}. Other languages have ` +
    `${without("english", "grammar")}, or ${without("english", "grammar", "capitals")} if their script has no capitals.`;
  const sections = Object.entries(FAMILIES).map(([family, heading]) => {
    const rows = CATALOGUE.filter((index) => index.family === family).map(
      ({ name, title, definition, need }) => [
        `\`${name}\``,
        title,
        definition,
        need ? LANGUAGES[need] : "all",
      ],
    );
    return `### ${heading}\n\n${table([["Name", "Title", "Definition", "Languages"], ...rows])}`;
  });
  return replaceSection(page, "catalogue", [counts, ...sections].join("\n\n"));
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  writeFileSync(PAGE, withCatalogue(readFileSync(PAGE, "utf8")));
}
