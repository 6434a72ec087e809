import { prefixLengths } from "./letters.ts";
import { highestLevel, type Usage } from "./morphology/usage.ts";

const SAME_SOUND: Readonly<Record<string, string>> = {
  ט: "ת",
  ק: "כ",
  ח: "כ",
  ע: "א",
  ה: "א",
  ס: "ש",
  ב: "ו",
};
/** With fewer letters than this, words that differ only in vowel letters are usually different words. */
const LONG_WORD = 5;
/** The usage level of a word that occurs about three times. */
const FREQUENT = 2;

/** A key shared by spellings that sound alike in modern Hebrew. */
function soundOf(spelling: string): string {
  const sound = spelling.replace(/[טקחעהסב]/g, (letter) => SAME_SOUND[letter]).replace(/יי/g, "י");
  const consonants = sound[0] + sound.slice(1).replace(/[וי]/g, "");
  return consonants.length >= LONG_WORD ? `${consonants}~` : sound;
}

export interface Homophone {
  readonly word: string;
  /** How many letters at the start were kept as prefixes. */
  readonly prefixLength: number;
}

/** Makes a function that respells a word as a homophone that the class uses more often, if there is one. */
export function homophoneFinder(
  classUsage: ReadonlyMap<string, Usage>,
): (word: string) => Homophone | undefined {
  const levelOf = (spelling: string): number => highestLevel(classUsage.get(spelling) ?? 0);
  const commonest = new Map<string, string>();
  for (const spelling of classUsage.keys()) {
    if (spelling.length < 3 || levelOf(spelling) < FREQUENT) continue;
    const sound = soundOf(spelling);
    const rival = commonest.get(sound) ?? "";
    const lead = levelOf(spelling) - levelOf(rival);
    // Ties go by spelling, so that the order of the vocabulary makes no difference.
    if (lead > 0 || (lead === 0 && spelling < rival)) commonest.set(sound, spelling);
  }
  return (word) => {
    if (commonest.size === 0) return undefined;
    for (const length of prefixLengths(word)) {
      const rest = word.slice(length);
      const common = commonest.get(soundOf(rest));
      if (common && levelOf(common) > levelOf(rest))
        return { word: word.slice(0, length) + common, prefixLength: length };
    }
    return undefined;
  };
}
