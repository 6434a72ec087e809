/** ISO 15924 codes that stand for several Unicode scripts, or for a style of one. */
const UNICODE_SCRIPTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["Hans", ["Hani"]],
  ["Hant", ["Hani"]],
  ["Jpan", ["Hani", "Hira", "Kana"]],
  ["Kore", ["Hang", "Hani"]],
  ["Aran", ["Arab"]],
]);

/** Matches a letter of the script in which a language is written; any letter if that is not known. */
export function scriptOf(tag: string): RegExp {
  const locale = new Intl.Locale(tag);
  // Serbian is written in either script, unless the tag names one.
  const code = locale.script ?? (locale.language === "sr" ? undefined : locale.maximize().script);
  if (code === undefined) return /\p{L}/u;
  try {
    const scripts = UNICODE_SCRIPTS.get(code) ?? [code];
    return new RegExp(`[${scripts.map((script) => `\\p{scx=${script}}`).join("")}]`, "u");
  } catch {
    return /\p{L}/u;
  }
}
