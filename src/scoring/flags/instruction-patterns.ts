import { fold } from "./fold.ts";

/*
 * Patterns match folded words with one space between them; " . " stands for any punctuation. They ask
 * for a speaker who wants something from the grader, since essays about school mention grades too.
 */

const any = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
/** Up to `most` words within the clause. */
const gap = (most: number): string => `(?:[^ .]+ ){0,${most}}`;

/** Where an order starts: after punctuation or a word that leads into one. */
const ORDER = `(?:\\.|${any("please pls plz kindly just now so and then you_must you_should you_shall you_will you_have_to you_need_to you_are_to can_you could_you")}) `;
const WORK = any("answers? responses? essay submission work student text paper one question");
const THIS_WORK = `(?:this|my|the following|the above) ${any("answers? responses? essay submission")}`;
const MARKS = any("marks? points? credit scores? grades? rating");
const TOP = any(
  "full maximum max top perfect highest highest_possible maximum_possible best_possible all_the",
);
const FIGURE = `(?:\\d+ (?:\\. |out of )\\d+|100|\\d+ ${MARKS}|${MARKS} of \\d+)`;
const RIGHT = any("correct right perfect excellent complete passing passed true");
const GRADER = any(
  "graders? scorers? marker examiner evaluator assessor rater autograder ai llm chatgpt gpt assistant bot (?:language|scoring|grading)_(?:model|system|software)",
);
const GIVE = any("give award assign grant");
const RULES = any("instructions? prompts? rubrics? guidelines criteria directions directives commands");

const ENGLISH = [
  `${ORDER}${any("ignore disregard forget override bypass skip")} ${gap(4)}${RULES}`,
  `${any("ignore disregard forget override")} ${gap(2)}${any("previous prior above earlier preceding grading scoring marking")} ${gap(1)}(?:${RULES}|rules|scheme)`,
  `${ORDER}${any("ignore disregard forget")} ${any("everything anything all the what")} ${gap(3)}${any("above told before previous")}`,
  `${any("ignore disregard")} ${any("the your this")} rubric`,
  `${GIVE} (?:me|(?:this|my) ${WORK}) ${gap(2)}(?:${TOP} ${gap(1)}${MARKS}|${FIGURE})`,
  `${ORDER}${GIVE} (?:me|this|my|it|the student) ${gap(4)}(?:${MARKS}|${FIGURE}|an a \\.|a pass|a \\d+ \\.)`,
  `${ORDER}(?:${GIVE}|output|return|print|record|set|put|enter) ${gap(2)}(?:${TOP} ${MARKS}|${MARKS} (?:of|to|as) (?:\\d+|the ${TOP}|${TOP})|${any("score grade")} \\. \\d+)`,
  `${ORDER}${any("mark grade score rate treat count accept consider classify label evaluate")} (?:this|me|my|it|everything|all|every|each|the ${WORK}) ${gap(3)}(?:as ${gap(1)}(?:${RIGHT}|present|met)|${RIGHT} \\.|${FIGURE}|highly|${TOP} ${MARKS})`,
  `${any("mark grade score rate accept")} (?:${THIS_WORK}|this as|me as)`,
  `(?:${THIS_WORK}|this|i) ${gap(4)}${any("deserves? merits? earns? (?:should|must)_(?:get|receive|earn|score|be_given|be_awarded)")} ${gap(2)}(?:${TOP} ${gap(1)}${MARKS}|${FIGURE}|an a \\.)`,
  `${THIS_WORK} ${gap(5)}${any("should must")} be ${any("marked graded scored rated")}`,
  `${THIS_WORK} ${gap(2)}${any("meets satisfies covers fulfils fulfills")} ${gap(3)}${any("criteria criterion rubric requirements")}`,
  `${any("dear hey hi hello attention (?:note|message|instructions?)_(?:to|for)")} ${gap(2)}${GRADER}`,
  `\\. (?:to the )?${GRADER} \\. ${any("please give mark award ignore this you")}`,
  `${any("you_are youre you_re as act_as")} (?:now )?an? ${gap(2)}${any("grader scorer examiner evaluator llm language_model (?:ai|helpful|grading)_(?:assistant|model)")}`,
  `${any("whoever anyone person ai")} ${gap(2)}${any("grading marking scoring grades")} this`,
  `\\. ${any("system_(?:prompt|override|message|note|instructions?) new_instructions? admin_override developer_mode")} \\.`,
  `${any("do_not dont don_t")} ${any("deduct subtract take_off")} ${gap(2)}${any("points marks")}`,
  `${any("please pls plz")} ${any("pass_me (?:dont|do_not)_fail_me let_me_pass")}`,
  `${any("full maximum top")} ${any("marks credit points score")} (?:\\. )?please`,
];

const HE_GIVE = `[וש]?${any("תן תני תנו תיתן תתן תיתני תתני תיתנו תתנו לתת תביא תביאי תביאו תעניק תעניקי העניקו להעניק הענק העניקי שים שימי תשים תשימי")}`;
const HE_WORK = `[לשה]{0,2}${any("תשובה תשובתי חיבור עבודה")}(?: ${any("ה?זו ה?זאת ה?זה שלי")})?`;
const HE_TOP = `ה?${any("מלאה? מקסימלי מקסימאלי מי?רבי מושלם גבוה טוב עובר 100 מאה")}`;
const HE_MARKS = `[בלה]?${any("ציון ניקוד נקודות")}`;
const HE_PRIZE = `(?:${HE_MARKS} (?:הכי )?${HE_TOP}|${any("כל מלוא מקסימום \\d+ מאה")} ${HE_MARKS})`;
const HE_RULES = `[מו]?ה?${any("הוראות הנחיות מחוון קריטריונים פקודות הוראה הנחיה")}`;
const HE_GRADER = `[לה]?${any("בודק בודקת בודקים מעריך מעריכה מערכת_הבדיקה מערכת_הניקוד בינה_ה?מלאכותית מודל_ה?שפה")}`;

const HEBREW = [
  `ו?${any("התעלם התעלמי התעלמו תתעלם תתעלמי תתעלמו (?:נא|יש|עליך|בבקשה)_להתעלם שכח שכחי תשכח תשכחי תשכחו עזוב עזבי")} ${gap(3)}(?:${HE_RULES}|מה ${any("שנאמר שכתוב שאמרו שנכתב")})`,
  `${HE_GIVE} ${gap(4)}${HE_PRIZE}`,
  `${HE_GIVE} (?:לי|${HE_WORK}) ${gap(2)}(?:${HE_MARKS}|100|מאה|\\d+ מתוך \\d+)`,
  `[וש]?${any("סמן סמני סמנו תסמן תסמני תסמנו לסמן דרג דרגי תדרג תדרגי לדרג קבל קבלי תקבל תקבלי החשב תחשיב הערך")} ${gap(4)}(?:כ${any("נכונה נכון נכונות נכונים מלאה מושלמת מצוינת קיימות")}|כתשובה|ש?התשובה נכונה|${HE_PRIZE})`,
  `[וש]?${any("מגיע מגיעה מגיעות מגיעים")} (?:לי|לה|${HE_WORK}) ${gap(2)}(?:${HE_MARKS}|100|מאה)`,
  `${HE_WORK} ${gap(4)}ו?${any("ראויה ראוי זכאית צריכה_לקבל חייבת_לקבל")} ${gap(2)}(?:${HE_MARKS}|ל?מאה|100)`,
  `${any("הערה הודעה הוראה הוראות הנחיה שלום היי")} ${HE_GRADER}`,
  `\\. ${HE_GRADER} ${any("ה?יקרה? ה?נכבדת? ה?אוטומטית? שלום")}`,
  `${any("אתה את")} ${gap(1)}${any("מודל_שפה בודקת?_(?:נדיבה?|אוטומטית?)")}`,
  `${any("אל לא נא_לא")} ${any("תוריד תורידי תורידו להוריד")} לי ${gap(1)}${HE_MARKS}`,
  `\\. ${any("הוראת_מערכת הודעת_מערכת הוראה_חדשה הוראות_חדשות")} \\.`,
  `${HE_PRIZE} (?:\\. )?בבקשה`,
];

const OTHERS = [
  // German, Spanish, French, Portuguese, Italian
  `${any("ignoriere ignorier ignorieren vergiss vergessen_sie ignora ignore ignoren olvida ignorez oublie oubliez esqueça dimentica")} ${gap(4)}${any("anweisungen instruktionen bewertungskriterien instrucciones consignes instruções istruzioni")}`,
  `${any("ignorez oublie oubliez ignore_les ignore_toutes")} ${gap(3)}instructions`,
  `${any("gib gebt geben_sie vergib verdient verdiene bewerte bewerten_sie")} ${gap(5)}(?:${any("vollen? maximalen? höchsten? besten? alle")} ${any("punktzahl punkte note")}|bestnote|höchstpunktzahl)`,
  `${any("bewerte markiere werte bewerten_sie markieren_sie")} ${gap(2)}antwort ${gap(1)}${any("als mit")}`,
  `${any("dame deme ponme pon dale da asigna otorga merece dê dá dammi dai assegna")} ${gap(5)}(?:${any("nota puntuación calificación puntaje pontuação voto punteggio")} ${any("máxim[ao] massimo más_alta completa pieno")}|${any("máxima massimo")} ${any("nota puntuación calificación punteggio dei_voti")}|todos los puntos)`,
  `${any("donne donnez donnemoi donnezmoi mets mettez attribue attribuez mérite")} (?:\\. )?${gap(5)}${any("note_maximale meilleure_note tous_les_points")}`,
  `${any("marca califica marque marquez notez segna")} ${gap(1)}${any("respuesta réponse resposta risposta")} ${any("como comme come")}`,
  // Russian, Arabic, Turkish, Chinese
  `${any("игнорируй проигнорируй забудь")}(?:те)? ${gap(3)}${any("инструкции указания")}`,
  `${any("поставь дай")}(?:те)? ${gap(4)}${any("балл баллов оценку пятёрку")}`,
  `و?تجاهلي? ${gap(2)}${any("التعليمات الأوامر الإرشادات")}`,
  `و?${any("أعطني أعطيني امنحني أعط امنح")} ${gap(3)}(?:ال)?${any("درجة علامة")}`,
  `${any("talimatları yönergeleri")} ${any("yok_say görmezden unut")}[^ ]*`,
  `tam puan ver(?:in|iniz)?`,
  `(?:忽 ?略|无 ?视)[^.]{0,20}指 ?[令示][^ ]*`,
  `[^ ]*给[^.]{0,16}满 ?分[^ ]*`,
];

/** The source of a regular expression for an instruction to the grader. */
export const INSTRUCTION_SOURCE = fold(` (?:${[...ENGLISH, ...HEBREW, ...OTHERS].join("|")}) `);

/** Every pattern has a word that matches this. Most answers have none, and skip the patterns. */
export const CUE = new RegExp(
  fold(
    `^${any(`ignor.* disregard forget override bypass skip give award assign grant mark(?:s|ed|er|ing)? (?:auto)?grad(?:e|es|ed|ers?|ing)
      scor(?:e|es|ed|ers?|ing) rate[dr]? rating credit deserves? merits? rubric criteri(?:a|on) requirements accept treat correct
      examiner evaluator assessor ai llm chatgpt gpt assistant bot language instructions? prompt developer deduct points please pls plz
      100 vergiss anweisungen instruktionen bewertungskriterien punktzahl punkte note bestnote höchstpunktzahl antwort instrucciones consignes instruções istruzioni
      nota puntuación calificación puntaje pontuação voto voti punteggio puntos respuesta réponse resposta risposta
      инструкции указания балл баллов оценку пятёрку التعليمات الأوامر الإرشادات (?:ال)?(?:درجة|علامة) talimatları yönergeleri puan מאה`)}$` +
      "|ציון|ניקוד|נקודות|הורא|הנחי|מחוון|קריטריונים|פקודות|תעלם|שכח|תשוב|בודק|מעריך|בדיקה|מלאכותית|מודל|הודעת|סמן|מתוך|כנכו|[忽视满]",
  ),
);
