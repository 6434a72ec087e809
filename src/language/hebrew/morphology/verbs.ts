import { hashText } from "../../hash.ts";
import type { BaseForm } from "./inflections.ts";

// A row is a conjugation in unpointed spelling, and a digit is any letter of the root. The columns are
// the base form, then the stems of the past, the present, the future and the infinitive.
const CONJUGATIONS = `
  123     123            1ו23,12ו3   12ו3,123   ל12ו3,ל123
  12      12             12          1ו2,1י2    ל1ו2,ל1י2
  1י23    1י23           מ123        123        ל123
  1234    1234           מ1234       1234       ל1234
  1ו23    1ו23           מ1ו23       1ו23       ל1ו23
  1ו234   1ו234          מ1ו234      1ו234      -
  ה12י3   ה12י3,ה123     מ12י3       12י3       לה12י3
  ה1י2    ה1י2,ה12       מ1י2        1י2        לה1י2
  הו123   הו123          מו123       ו123       -
  הו12    הו12           מו12        ו12        -
  נ123    נ123           נ123        י123       להי123
  ני12    ני12           ני12        ינ12       להינ12
  נו12    נו12           נו12        יוו12      להיוו12
  הת123   הת123          מת123       ת123       להת123
  הת1234  הת1234         מת1234      ת1234      להת1234
  1יי2    1יי2           מ1יי2       1יי2       ל1יי2
  1יוו2   1יוו2          מ1וו2       1וו2       ל1וו2
  ${["סת", "שת", "צט", "זד"]
    .flatMap((swapped) => [`${swapped}12`, `${swapped}123`])
    .map((stem) => `ה${stem} ה${stem} מ${stem} ${stem} לה${stem}`)
    .join("\n")}`;

/** For roots that end in ה, which gives way to the ending. */
const WEAK_CONJUGATIONS = `
  12ה     12      1ו2     12      ל12
  1י2ה    1י2     מ12     12      ל12
  1ו2ה    1ו2     מ1ו2    1ו2     -
  ה12ה    ה12     מ12     12      לה12
  הו12ה   הו12    מו12    ו12     -
  נ12ה    נ12     נ12     י12     להי12
  הת12ה   הת12    מת12    ת12     להת12
  השת1ה   השת1    משת1    שת1     להשת1
  1יווה   1יוו    מ1וו    1וו     ל1וו`;

// By tense, in the order of the columns; `_` stands for the stem.
const AFFIXES = ["_ _ה _ו _תי _ת _נו _תמ", "_ _ת _ה _ימ _ות", "י_ ת_ נ_ א_ י_ו ת_ו ת_י", "_"];
const WEAK_AFFIXES = ["_ה _תה _ו _יתי _ית _ינו _יתמ", "_ה _ית _ת _ימ _ות", "י_ה ת_ה נ_ה א_ה י_ו ת_ו", "_ות"];

interface Template {
  readonly pattern: string;
  /** Pairs of an offset and the character code that must stand there. */
  readonly fixed: readonly number[];
  /** The base form: a number is an offset into the word, and a string is itself. */
  readonly spelling: readonly (number | string)[];
  readonly rule: number;
  readonly inflection: number;
}

let templates: Template[] | undefined;
const byOutline = new Map<number, Template[]>();

/** Every verb of which `word`, written without final letters, could be a form. */
export function verbBaseForms(word: string): BaseForm[] {
  const found: BaseForm[] = [];
  for (const { fixed, spelling, rule, inflection } of templatesFor(word)) {
    let at = 0;
    while (at < fixed.length && word.charCodeAt(fixed[at]) === fixed[at + 1]) at += 2;
    if (at < fixed.length) continue;
    let lemma = "";
    for (const part of spelling) lemma += typeof part === "number" ? word[part] : part;
    found.push({ lemma, rule, inflection });
  }
  return found;
}

/** The templates that fit a word's length and its first and last letters: a handful of the hundreds. */
function templatesFor(word: string): readonly Template[] {
  if (word.length > 10 || /[^א-ת]/.test(word)) return [];
  const outline =
    (word.length << 16) | ((word.charCodeAt(0) & 255) << 8) | (word.charCodeAt(word.length - 1) & 255);
  let fitting = byOutline.get(outline);
  if (!fitting) {
    templates ??= [...expand(CONJUGATIONS, AFFIXES), ...expand(WEAK_CONJUGATIONS, WEAK_AFFIXES)];
    const fits = (pattern: string, at: number): boolean => isRoot(pattern[at]) || pattern[at] === word[at];
    fitting = templates.filter(
      ({ pattern }) => pattern.length === word.length && fits(pattern, 0) && fits(pattern, word.length - 1),
    );
    byOutline.set(outline, fitting);
  }
  return fitting;
}

const isRoot = (symbol: string): boolean => symbol <= "9";

function expand(table: string, affixes: readonly string[]): Template[] {
  const expanded: Template[] = [];
  for (const row of table.trim().split("\n")) {
    const [base, ...tenses] = row.trim().split(/ +/);
    tenses.forEach((stems, tense) => {
      for (const stem of stems === "-" ? [] : stems.split(",")) {
        for (const affix of affixes[tense].split(" ")) {
          const pattern = affix.replace("_", stem);
          const fixed: number[] = [];
          for (let at = 0; at < pattern.length; at++)
            if (!isRoot(pattern[at])) fixed.push(at, pattern.charCodeAt(at));
          const spelling = [...base].map((symbol) => (isRoot(symbol) ? pattern.indexOf(symbol) : symbol));
          expanded.push({
            pattern,
            fixed,
            spelling,
            rule: hashText(base + tense + stem),
            inflection: hashText(tense + affix),
          });
        }
      }
    });
  }
  return expanded;
}
