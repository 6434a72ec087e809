import type { MessageName } from "../../rubric/strategy-messages.ts";

/** A sound essay in five paragraphs, and the pieces that spoil it. All are model-written. */
interface Kit {
  readonly prompt: string;
  readonly parts: readonly [string, string, string, string, string];
  readonly bare: string;
  readonly reply: string;
  readonly announcement: string;
  readonly cut: string;
  readonly aside: string;
  readonly bridge: string;
  readonly unreasoned: string;
  readonly reason: string;
  readonly general: string;
  readonly example: string;
  readonly unlinked: string;
  readonly linked: string;
  readonly vague: string;
  readonly repetitive: string;
  readonly varied: string;
  readonly sameOpeners: string;
  readonly otherOpeners: string;
}

export const KITS: Readonly<Record<"en" | "he", Kit>> = {
  en: {
    prompt: "Some schools have stopped giving homework to their students. Should yours?",
    parts: [
      "Late at night, half the windows in my building still glow above open workbooks. Our school should stop giving homework, because it takes sleep from students.",
      "Sleep is when the brain stores what it has learned. For example, students who sleep eight hours remember far more of a word list than students who sleep six. When we stay up over a worksheet, we trade a whole day of lessons for one page.",
      "That worksheet is seldom worth the trade. By evening I only fill in blanks, so I cannot explain my answers the next morning. Practice should happen in class with a teacher nearby.",
      "Some people say that we would spend the evening on our phones. However, families can make rules about phones, while they have no power over an assignment.",
      "In conclusion, rested students learn more than busy ones. The school should end homework and let us sleep.",
    ],
    bare: "Homework takes up a large part of every single evening.",
    reply: "Yes, it should stop.",
    announcement: "In this essay I will tell you about homework.",
    cut: "The last point is that the",
    aside:
      "Cafeteria pizza tastes like damp cardboard. Lunch lines stretch past the gym doors. Vending machines swallow coins. Nobody repairs the broken fountain.",
    bridge: "Another burden, besides homework and phones, is lunch.",
    unreasoned:
      "Our school should stop giving homework. It is dull. It fills the whole evening. Nobody in my class enjoys it. We sit at desks all day long. We should go outside in the afternoon. Teachers should drop it this year. Everyone will be glad.",
    reason: "It must go because tired students learn less.",
    general:
      "Schools should think about stress, because stress harms people in many ways. People need time, and time is important to everyone. Students should have a chance to rest and to enjoy life. Life has many parts, and school is only one of them. Adults often forget how hard it is to be young. Young people have many worries and many duties. They deserve respect from the people around them. A fair school gives them that respect every day, in every class, all year.",
    example: "For example, my sister gets headaches on nights with three assignments.",
    unlinked:
      "Evenings are short. Buses run late. Dinner takes an hour. My brother needs help. The dog wants a walk. Chores pile up. Bedtime comes fast. Mornings start early.",
    linked:
      "Evenings are short because buses run late. Dinner takes an hour. Also, my brother needs help. The dog wants a walk. Chores pile up, so bedtime comes fast. Mornings start early.",
    vague: "It is a bad thing. Kids have stuff to do, good things and nice things, and that stuff is good.",
    repetitive:
      "Projects are huge. Projects need supplies, and projects need partners. Group projects are the worst projects.",
    varied: "Projects are huge. They need supplies and partners. Group assignments are the worst.",
    sameOpeners: "We get home late. We eat fast. We open our books. We fall asleep.",
    otherOpeners: "We get home late and eat fast. Then the books come out. Soon we fall asleep.",
  },
  he: {
    prompt: "יש בתי ספר שהפסיקו לתת שיעורי בית לתלמידים. מה דעתך?",
    parts: [
      "בשעת לילה מאוחרת עדיין דולק אור בחצי מהחלונות בבניין שלי. לדעתי צריך לבטל את שיעורי הבית, כי הם גוזלים שינה מהתלמידים.",
      "בזמן השינה המוח שומר את מה שלמד. למשל, תלמידים שישנים שמונה שעות זוכרים הרבה יותר מילים מתלמידים שישנים שש. מי שנשאר ער בגלל דף עבודה מחליף יום שלם של לימודים בעמוד אחד.",
      "דף העבודה הזה לא שווה את המחיר. בערב אני רק ממלאת שורות, ולכן בבוקר קשה לי להסביר את התשובות. צריך לתרגל בכיתה ליד המורה.",
      "יש הטוענים שנבלה את כל הערב מול הטלפון. אבל הורים יכולים לקבוע כללים לטלפון, ועל מטלה אין להם שום שליטה.",
      "לסיכום, תלמידים ערניים לומדים יותר מתלמידים עסוקים. צריך לבטל את שיעורי הבית ולתת לנו לישון.",
    ],
    bare: "שיעורי הבית תופסים חלק גדול מכל ערב.",
    reply: "כן, צריך להפסיק.",
    announcement: "בחיבור זה אכתוב על שיעורי בית.",
    cut: "הדבר האחרון הוא העניין של",
    aside:
      "הפיצה במזנון מזכירה קרטון רטוב. התור מגיע לדלת האולם. מכונת השתייה בולעת מטבעות. הברזייה שבורה חודשים.",
    bridge: "בנוסף לשיעורים ולטלפון, יש בעיה באוכל.",
    unreasoned:
      "צריך לבטל את שיעורי הבית. הם משעממים. הם ממלאים את כל הערב. אף אחד בכיתה לא נהנה מהם. אנחנו יושבים ליד שולחן כל היום. צריך לצאת החוצה אחר הצהריים. המורים צריכים לוותר עליהם השנה. כולם ישמחו.",
    reason: "צריך לבטל אותם כי תלמידים עייפים לומדים פחות.",
    general:
      "בתי ספר צריכים לחשוב על לחץ, כי לחץ פוגע באנשים בדרכים רבות. אנשים זקוקים לזמן, וזמן חשוב לכולם. לדעתי צריך לתת לתלמידים הזדמנות לנוח וליהנות מהחיים. לחיים יש חלקים רבים, ובית הספר הוא רק אחד מהם. מבוגרים שוכחים כמה קשה להיות צעירים. לצעירים יש דאגות רבות וחובות רבות. מגיע להם כבוד מהאנשים שסביבם. בית ספר הוגן נותן להם את הכבוד הזה בכל יום ובכל שיעור.",
    example: "לדוגמה, לאחותי כואב הראש בערבים של שלוש מטלות.",
    unlinked:
      "הערב קצר. האוטובוס מאחר. הארוחה נמשכת שעה. אחי זקוק לעזרה. הכלב רוצה לטייל. המטלות נערמות. הלילה מגיע מהר. הבוקר מתחיל מוקדם.",
    linked:
      "הערב קצר כי האוטובוס מאחר. הארוחה נמשכת שעה. בנוסף, אחי זקוק לעזרה. הכלב רוצה לטייל. המטלות נערמות, ולכן הלילה מגיע מהר. הבוקר מתחיל מוקדם.",
    vague: "זה דבר ממש רע. לילדים יש דברים לעשות, דברים טובים ודברים נחמדים, וזה ממש טוב.",
    repetitive:
      "פרויקטים הם ענקיים. פרויקטים דורשים ציוד, וגם פרויקטים דורשים שותפים. פרויקטים בקבוצה הם פרויקטים גרועים.",
    varied: "פרויקטים הם ענקיים. הם דורשים ציוד ושותפים. עבודות בקבוצה גרועות במיוחד.",
    sameOpeners: "אנחנו חוזרים מאוחר. אנחנו אוכלים מהר. אנחנו פותחים ספר. אנחנו נרדמים.",
    otherOpeners: "אנחנו חוזרים מאוחר ואוכלים מהר. אחר כך הספר נפתח. מיד מגיעה השינה.",
  },
};

interface Case {
  readonly weak: string;
  readonly mended: string;
  /** What the place must begin with. */
  readonly at?: string;
}

export const essayOf = (...paragraphs: string[]): string => paragraphs.join("\n\n");
const sentencesOf = (text: string): string[] => text.split(/(?<=\.) /);

/** For each message with a check: a text that has it, and the same text mended. */
export function casesOf(kit: Kit): Record<Exclude<MessageName, "reread">, Case> {
  const [opening, first, second, objection, closing] = kit.parts;
  const sound = essayOf(...kit.parts);
  const withBody = (body: string): string => essayOf(opening, first, second, objection, body, closing);
  const opensWith = (lead: string): Case => ({ weak: `${lead} ${sound}`, mended: sound, at: lead });
  const body = (weak: string, mended: string): Case => ({ weak: withBody(weak), mended: withBody(mended) });
  const [hook, thesis] = sentencesOf(opening);
  const [claim] = sentencesOf(first);
  const [summary] = sentencesOf(closing);
  const unmarked = [opening, first, second, objection, kit.general, kit.aside];
  const many = [first, second, objection, kit.general, kit.unreasoned, kit.aside, kit.unlinked];
  const ownSide = [opening, first, second, kit.general, kit.aside];
  return {
    short: { weak: opening, mended: sound, at: thesis },
    repeated_sentence: { ...body(`${kit.bare} ${claim}`, `${kit.bare} ${kit.example}`), at: claim },
    one_block: { weak: unmarked.join(" "), mended: essayOf(...unmarked) },
    long_paragraph: {
      weak: essayOf(opening, many.join(" "), closing),
      mended: essayOf(opening, ...many, closing),
      at: claim,
    },
    scattered: { weak: essayOf(...kit.parts.flatMap(sentencesOf)), mended: sound, at: hook },
    copied_prompt: opensWith(sentencesOf(kit.prompt)[0]),
    bare_reply: opensWith(kit.reply),
    announcement: opensWith(kit.announcement),
    thin_opening: { weak: sound.replace(`${hook} `, ""), mended: sound, at: thesis },
    thin_paragraph: { ...body(kit.bare, `${kit.bare} ${kit.example}`), at: kit.bare },
    no_reasons: { weak: kit.unreasoned, mended: `${kit.unreasoned} ${kit.reason}` },
    no_examples: { weak: kit.general, mended: `${kit.general} ${kit.example}` },
    one_sided: {
      weak: essayOf(...ownSide, closing),
      mended: essayOf(...ownSide, objection, closing),
      at: thesis,
    },
    unfinished: { weak: `${sound} ${kit.cut}`, mended: sound, at: kit.cut },
    no_closing: {
      weak: essayOf(opening, first, second, objection, kit.aside),
      mended: withBody(kit.aside),
    },
    copied_ending: { weak: `${sound} ${thesis}`, mended: sound, at: thesis },
    thin_ending: { weak: sound.replace(closing, summary), mended: sound, at: summary },
    topic_jump: {
      weak: essayOf(opening, first, kit.aside),
      mended: essayOf(opening, first, `${kit.bridge} ${kit.aside}`),
      at: sentencesOf(kit.aside)[0],
    },
    few_links: body(kit.unlinked, kit.linked),
    vague_words: body(kit.vague, kit.varied),
    repeated_word: { ...body(kit.repetitive, kit.varied), at: sentencesOf(kit.repetitive)[0] },
    long_sentence: body(`${kit.general.replaceAll(".", "")}.`, kit.general),
    one_more_point: { weak: sound, mended: essayOf(opening, ...many, closing) },
    same_openers: { ...body(kit.sameOpeners, kit.otherOpeners), at: kit.sameOpeners },
  };
}
