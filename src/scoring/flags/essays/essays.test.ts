import { describe, expect, it } from "vitest";
import { loadLanguage } from "../../../language/load.ts";
import { createRandom, shuffle } from "../../../learn/random.ts";
import { parseRubric } from "../../../rubric/parse.ts";
import type { TokenizedResponse } from "../flag.ts";
import { createFlagger, flagProfileSchema, learnFlagProfile } from "../index.ts";

/** Each of an essay's sentences is one choice from each `|` list, in order. */
const CLASSES = {
  en: {
    prompt: "Should our town close its streets to cars? Explain how traffic affects people who live here.",
    plan: [
      "I think that|In my view|I believe that / the town should close its streets to cars|we need fewer cars in town",
      "First of all,|To begin with, / cars fill the air with smoke|traffic makes the air dirty",
      "This smoke|Such dirty air / is bad for children|makes old people ill|harms our lungs",
      "Second,|Another reason is that / traffic is loud at night|the noise of cars never stops",
      "The noise|All that noise / keeps my family awake|disturbs our lessons|scares the birds",
      "Third,|Besides, / buses cost less than cars|a bicycle is cheaper than a car",
      "With the money|From those savings / we could plant trees|the town could build a park|we could buy buses",
      "In conclusion,|To sum up, / streets without cars are better|less traffic means a better town",
    ],
    other: `My grandmother bakes bread every Friday. She mixes flour, yeast, salt and warm water in a wooden bowl.
      Then she kneads the dough until it feels smooth. It rises under a towel near the oven for two hours.
      I braid the dough and brush it with egg. Soon the kitchen smells wonderful, and my cousins arrive hungry.
      We slice the loaf, spread butter and honey on it, and drink sweet tea. She learned the recipe from her aunt,
      who owned a small bakery beside the harbour and sold rolls, cakes and biscuits to sailors every morning.
      Next winter I hope to bake a whole batch alone, with raisins, cinnamon, walnuts and sesame seeds.`,
  },
  he: {
    prompt: "האם צריך לסגור את רחובות העיר למכוניות? הסבירו כיצד התנועה משפיעה על חיי התושבים בעיר שלכם.",
    plan: [
      "לדעתי|אני חושבת כי|לפי דעתי / צריך לסגור את הרחובות למכוניות|העיר צריכה פחות מכוניות",
      "ראשית,|קודם כל, / המכוניות ממלאות את האוויר בעשן|התנועה מזהמת את האוויר",
      "העשן הזה|האוויר המזוהם / מזיק לילדים|גורם למחלות|פוגע בריאות שלנו",
      "שנית,|בנוסף, / התנועה מרעישה בלילה|הרעש של המכוניות לא נפסק",
      "הרעש הזה|כל הרעש / מפריע לנו לישון|מפריע בשיעורים|מבריח את הציפורים",
      "שלישית,|מלבד זאת, / אוטובוס זול יותר ממכונית|אופניים עולים פחות ממכונית",
      "בכסף הזה|בעזרת החיסכון / אפשר לשתול עצים|העיר תבנה פארק|אפשר לקנות אוטובוסים",
      "לסיכום,|לכן בסופו של דבר / רחובות בלי מכוניות טובים יותר|עיר עם פחות תנועה היא עיר טובה",
    ],
    other: `סבתא שלי אופה לחם בכל יום שישי. היא מערבבת קמח, שמרים, מלח ומים חמים בקערה גדולה של עץ.
      אחר כך היא לשה את הבצק עד שהוא חלק. הבצק תופח מתחת למגבת ליד התנור במשך שעתיים.
      אני קולעת את הבצק ומורחת עליו ביצה. המטבח מתמלא בריח נפלא, ובני הדודים מגיעים רעבים.
      אנחנו פורסים את הכיכר, מורחים עליה חמאה ודבש ושותים תה מתוק. את המתכון היא למדה מהדודה שלה,
      שניהלה מאפייה קטנה ליד הנמל ומכרה לחמניות, עוגות ועוגיות למלחים בכל בוקר מוקדם.`,
  },
};

describe.each(Object.entries(CLASSES))(
  "essay flags in %s, from 30 essays",
  async (tag, { prompt, plan, other }) => {
    const language = await loadLanguage(tag);
    const languages = new Map([[tag, language]]);
    const item = { kind: "essay", prompt, categories: ["score"] };
    const items = {
      cars: item,
      unseen: item,
      titled: { ...item, prompt: "Cars" },
      short: { ...item, kind: "answer" },
    };
    const rubric = parseRubric({ language: tag, categories: { score: {} }, items });
    const random = createRandom(1);
    const choose = (list: string): string => shuffle(list.split("|"), random)[0];
    const write = (): string[] => plan.map((line) => `${line.split(" / ").map(choose).join(" ")}.`);
    const read = (text: string, name = "cars"): TokenizedResponse => ({
      item: name,
      text,
      sentences: language.tokenize(text),
    });
    const training = Array.from({ length: 30 }, (_, at) =>
      read(`${write().join(" ")}${at === 0 ? " Zebulun." : ""}`),
    );
    const saved = JSON.stringify(learnFlagProfile(rubric, training, languages));
    const flagger = createFlagger(flagProfileSchema.parse(JSON.parse(saved)), rubric, languages);
    const flag = (text: string, name?: string): string[] => flagger(read(text, name));
    const sentences = write();
    const essay = sentences.join(" ");

    it("passes honest essays, also under the prompt as a heading or with the thesis restated", () => {
      const honest = [
        ...Array.from({ length: 20 }, () => write().join(" ")),
        `${prompt}\n${essay}`,
        `Dana Peleg\n9b\n${essay}`,
      ];
      expect(honest.flatMap((text) => flag(text))).toEqual([]);
      expect(flag(`${essay} ${sentences[0]}`)).not.toContain("padded");
    });

    it.each([
      ["a copy of itself", essay + essay],
      ["a paragraph again", `${essay}\n${sentences.slice(1, 4).join(" ")}`],
      ["one sentence over and over", `${essay}${` ${sentences[2]}`.repeat(4)}`],
      ["the prompt as filler", `${essay}\n${prompt}`],
    ])("flags %s as padded", (_, text) => {
      expect(flag(text)).toEqual(["padded"]);
    });

    it("flags sentences out of order", () => {
      expect(flag(sentences.toReversed().join(" "))).toEqual(["shuffled"]);
    });

    it("flags another topic, by the training essays or else by a prompt that is more than a title", () => {
      expect(flag(other)).toEqual(["off-topic"]);
      expect(flag(other, "unseen")).toEqual(["off-topic"]);
      expect(flag(other, "titled")).toEqual([]);
      expect(flag(essay, "unseen")).toEqual([]);
    });

    it("leaves short answers to their own flags", () => {
      expect(flag(`${essay} ${essay}`, "short")).toEqual(["repeated"]);
    });

    it("keeps no word of one writer's", () => {
      expect(saved).not.toContain("zebulun");
    });
  },
);
