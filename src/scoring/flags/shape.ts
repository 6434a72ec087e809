import { foldedWords } from "./fold.ts";

/**
 * A shape is a rough part of speech, read off one word. A class has too few answers to show which
 * words follow which, but enough to show that an article is never followed by a preposition.
 */
export const SHAPE = { boundary: 0, pause: 1, number: 2, letter: 3, stopWord: 4 } as const;

/** Function words that fill the same place in a sentence. A language may have up to 16 groups. */
const GROUPS: ReadonlyMap<string, readonly string[]> = new Map([
  [
    "en",
    [
      "the a an my your his its our their every another",
      "this these those each some any both all no other such one",
      "of",
      "in on at by for from with into onto through about between across over under during without than",
      "to",
      "and or",
      "because if when while but so since although though unless whether before after as then",
      "that which who what where why how",
      "i we you he she they",
      "it there",
      "them me us him her itself themselves up out down off",
      "is are was were am isnt arent wasnt werent",
      "be been being have has had",
      "can could will would should may might must do does did dont doesnt didnt cant wont wouldnt couldnt",
      "not also just only never always still",
      "more most less least very too much many same",
    ],
  ],
  [
    "he",
    [
      "את ואת",
      "של",
      "על עם אל בין לפי דרך בתוך לתוך ללא בלי עבור אצל נגד למען מתוך ועל ועם בגלל לגבי",
      "אני אתה אנחנו אתם אנו ואני ואתה שאני שאתה שאנחנו",
      "הוא היא הם הן והוא והיא והם שהוא שהיא שהם",
      "זה זו זאת אלה וזה שזה הזה הזאת האלה",
      "לא ולא שלא אינו אינה אינם",
      "יש אין שיש שאין ויש ואין",
      "כי אם אבל אך אשר כאשר לכן ולכן אז או אלא מפני מכיוון בעוד",
      "לי לך לו לה לנו לכם להם בו בה בהם בך עליו עליך אותי אותך אותו אותה אותנו אותם",
      "שלי שלך שלו שלה שלנו שלכם שלהם",
      "כל וכל בכל לכל מכל שכל כמה הרבה איזה",
      "יותר פחות מאוד ביותר",
      "היה היתה הייתה היו יהיה תהיה יהיו להיות יכול יכולה יכולים צריך צריכה צריכים",
      "כדי לפני אחרי לאחר עד כמו",
      "גם רק עוד כבר וגם מה מי איך למה",
    ],
  ],
  [
    "de",
    [
      "der die das",
      "den dem des",
      "ein eine einen einem einer eines kein keine dieser diese dieses diesem diesen",
      "in an auf bei mit von nach aus durch für über unter zwischen ohne um vor",
      "im am beim vom zum zur ins",
      "zu",
      "und oder aber sondern bzw",
      "dass da weil wenn ob sodass bis wodurch während indem",
      "ich man es er sie wir",
      "sich",
      "ist sind war waren wird werden wurde wurden hat haben",
      "kann können muss müssen soll würde könnte konnte",
      "nicht auch nur noch immer dann also somit",
      "je desto umso",
      "mehr weniger sehr viel viele so",
      "als wie",
    ],
  ],
]);

const FIRST_GROUP = 5;
const FIRST_CONTENT = FIRST_GROUP + 16;

const LATIN_ENDINGS = "ing ed ly ion ung eit er en es ous al ic s e t y a o n".split(" ");
const HEBREW_ENDINGS = ["ימ", "ות", "ה", "ת", "ו"];
const HEBREW_PREFIXES = ["ה", "ו", "ש", "ל", "ב", "מ", "י"];
const CONTENT_SHAPES = (HEBREW_ENDINGS.length + 1) * (HEBREW_PREFIXES.length + 1);

/** Shapes are numbered from 0 up to this. Changing their meaning changes the model file's format. */
export const SHAPE_COUNT = FIRST_CONTENT + CONTENT_SHAPES;

function contentShape(folded: string): number {
  const first = folded.charCodeAt(0);
  if (first >= 0x5d0 && first <= 0x5ea) {
    const ending = HEBREW_ENDINGS.findIndex((letters) => folded.endsWith(letters)) + 1;
    return ending * (HEBREW_PREFIXES.length + 1) + HEBREW_PREFIXES.indexOf(folded[0]) + 1;
  }
  if (first < 0x250) return LATIN_ENDINGS.findIndex((letters) => folded.endsWith(letters)) + 1;
  // Most languages inflect at the end of the word.
  return folded.charCodeAt(folded.length - 1) % CONTENT_SHAPES;
}

/** Makes a function from a folded word to its shape, for a language such as `he`. */
export function createShaper(language: string): (folded: string, isStopWord: boolean) => number {
  const grouped = new Map<string, number>();
  for (const [group, list] of (GROUPS.get(language) ?? []).entries()) {
    for (const word of foldedWords(list)) grouped.set(word, FIRST_GROUP + group);
  }
  return (folded, isStopWord) => {
    const group = grouped.get(folded);
    if (group !== undefined) return group;
    if (isStopWord) return SHAPE.stopWord;
    return folded.length === 1 && folded < "\u0800" ? SHAPE.letter : FIRST_CONTENT + contentShape(folded);
  };
}

/** Whether a shape is that of a function word. */
export function isFunctionShape(shape: number): boolean {
  return shape >= SHAPE.stopWord && shape < FIRST_CONTENT;
}

/** Whether a shape is that of a word with a meaning of its own. */
export function isContentShape(shape: number): boolean {
  return shape >= FIRST_CONTENT;
}
