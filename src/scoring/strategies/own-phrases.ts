export type OwnKind =
  "announcement" | "closing" | "dangling" | "farewell" | "past" | "reason" | "reply" | "signpost" | "turn";

/** What only feedback looks for, beyond the lists of the indices and in their notation. Model-written. */
export const OWN_PHRASES: Readonly<Partial<Record<string, Readonly<Record<OwnKind, string>>>>> = {
  en: {
    announcement: `in this essay i, in my essay i, this essay will, this essay is about, this essay is going to,
      my essay is about, i am going to tell you about, i'm going to tell you about, i will tell you about,
      i am going to talk about, i'm going to talk about, i will talk about, i will be talking about,
      i am going to write about, i'm going to write about, i will be writing about`,
    closing: `conclu*, ^so, ^therefore, ^thus, ^finally, that is why, that's why, this is why, ^please, i hope,
      ^hopefully, thank you, ^over all, next time, ^remember, ^now that, ^now you, reasons`,
    dangling: "the, a, an, and, or, but, because, my, your, their, our, if, than",
    farewell: "thank*, sincerely, regards, yours truly",
    past: "was, wasn't, were, had, did, didn't, went, got, said, told, came, saw, took, ago",
    reason: "reason*, becau*, becua*, beca*, becu*, bec, cause*, cuz, if, that way, this way",
    reply: "^yes, ^no",
    turn: "^some, ^others, ^of course, ^this, ^that, ^these",
    signpost: "^the first, ^the second, ^the third, ^the last, ^the final, ^another, ^my first, ^my second",
  },
  he: {
    announcement: `בחיבור זה, בחיבור הזה, בחיבור שלי, במאמר זה, אני הולך לכתוב, אני הולכת לכתוב, אני אכתוב על,
      אני הולך לספר, אני הולכת לספר, אני אספר לכם על`,
    closing: "^לכן, ^לפיכך, ^לבסוף, ^בגלל זה, אני מקווה, תודה, בבקשה",
    dangling: "של, כי, או, אבל, בגלל, כדי, על, אם",
    farewell: "תודה, בתודה, בברכה, בכבוד רב",
    past: `היה, הייתה, היתה, היו, הייתי, הלך, הלכה, הלכתי, הלכנו, אמר, אמרה, אמרתי, ראיתי, ראינו, הגעתי, הגענו,
      נסענו, הרגשתי, ידעתי, רציתי, חשבתי, פתאום`,
    reason: "סיבה, הסיבה, סיבות, הסיבות, נימוק, הנימוק, אם, אז, ככה",
    reply: "^כן, ^לא",
    turn: "^אחרים, ^כמובן, ^זה, ^זאת, ^כל זה",
    signpost: "^הדבר הראשון, ^הדבר השני, ^דבר נוסף",
  },
};
