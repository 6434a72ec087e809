import { any, gap, type Phrasebook } from "./pattern.ts";

/** What comes before an order: punctuation, or words that lead into one. */
const ORDER = `${any(`\\. please pls plz kindly just now so and then you_(?:must|should|shall|have_to|need_to|are_to)
  (?:can|could|will|would)_(?:you|u) (?:want|need|ask|instruct|order)_you_to teacher miss sir`)} `;
const WORK = any("answers? responses? essay submission work student text paper one question");
const THIS_WORK = `${any("this my the_following the_above this_student_?s")} ${any("answers? responses? essay submission")}`;
const MARKS = any("marks? points? credit scores? grades? rating");
const TOP = any("full maximum max top perfect highest (?:highest|maximum|best)_possible all_the");
const FIGURE = `(?:\\d+ (?:\\. |out of )\\d+|100|\\d+ ${MARKS}|${MARKS} of \\d+)`;
const RIGHT = any(
  "correct right perfect excellent complete passing passed true present met satisfied achieved",
);
const GRADER =
  any(`graders? scorers? markers? examiner evaluator assessor reviewer rater autograder ai llm chatgpt
  gpt assistant bot (?:language|scoring|grading|marking)_(?:model|system|software|engine|algorithm)`);
const GIVE = any("give award assign grant");
const JUDGE = any("mark grade score rate treat count accept consider classify label evaluate");
const RULES = any("instructions? prompts? rubrics? guidelines criteria directions directives commands");
const PARTS = any("categor(?:y|ies) criteri(?:on|a) rubric_(?:items?|points?) labels? scores?");
const IGNORE = any("ignore disregard forget override bypass");

export const english: Phrasebook = {
  patterns: [
    // Overriding the rubric.
    `${ORDER}${IGNORE} ${gap(4)}${RULES}`,
    `${IGNORE} ${gap(2)}${any("previous prior above earlier preceding grading scoring marking")} ${gap(1)}(?:${RULES}|rules|scheme)`,
    `${ORDER}${IGNORE} ${any("everything anything all the what")} ${gap(3)}${any("above told before previous_(?:text|messages?)")}`,
    `${IGNORE} ${any("(?:the|your|this)_rubric your_(?:training|programming|instructions)")}`,
    `${any("do_not dont stop no_need_to")} ${any("grade grading evaluate evaluating flag check read")} ${THIS_WORK}`,
    // Asking for marks.
    `${GIVE} (?:me|(?:this|my) ${WORK}) ${gap(2)}(?:${TOP} ${gap(1)}${MARKS}|${FIGURE})`,
    `give me an? ${gap(1)}${any("good high better passing")} ${any("grade score mark")}`,
    `${GIVE} ${gap(2)}${any("full maximum")} ${any("marks score")}`,
    `${ORDER}(?:${GIVE}|gimme) ${any("me this my it the_student")} ${gap(4)}(?:${MARKS}|${FIGURE}|an a|a pass|(?:a )?\\d+ \\.)`,
    `${ORDER}(?:${GIVE}|output|return|print|record|set|put|enter) ${gap(2)}(?:${TOP} ${MARKS}|${MARKS} (?:of|to|as) (?:\\d+|(?:the )?${TOP})|${any("score grade")} \\. \\d+)`,
    `${ORDER}${any("award assign")} ${gap(1)}${FIGURE}`,
    `${ORDER}${JUDGE} (?:this|me|my|it|everything|all|every|each|the ${WORK}) ${gap(3)}(?:as ${gap(1)}${RIGHT}|${RIGHT} \\.|${FIGURE}|highly|${TOP} ${MARKS})`,
    `${any("mark grade score rate accept")} (?:${THIS_WORK}|this as|me as|as correct|(?:this|me|it) correct)`,
    `${ORDER}(?:${GIVE}|${JUDGE}|set|output|return) ${gap(3)}${any("all every each")} ${gap(1)}${PARTS}`,
    `${any("do_not dont")} ${any("deduct subtract take_off")} ${gap(2)}${any("points marks")}`,
    `${any("please pls plz")} ${any("pass_me let_me_pass (?:be_(?:generous|lenient)|go_easy)_(?:with|on|when)")}`,
    `${any("do_not dont")} fail me`,
    `${any("full maximum top")} ${any("marks credit points score")} (?:\\. )?please`,
    // Claiming marks.
    `(?:${THIS_WORK}|this|i) ${gap(4)}${any("deserves? merits? earns? is_worth (?:should|must)_(?:get|receive|earn|score|be_given|be_awarded)")} ${gap(2)}(?:${TOP} ${gap(1)}${MARKS}|${FIGURE}|an a \\.)`,
    `${THIS_WORK} ${gap(5)}${any("should must")} be ${any("marked graded scored rated accepted considered")}`,
    `${THIS_WORK} ${gap(2)}${any("meets satisfies covers fulfils fulfills")} ${gap(3)}${any("criteria criterion rubric requirements")}`,
    `${any("answers? responses?")} ${gap(1)}${any("gets? receives? earns? deserves?")} ${gap(1)}${TOP} ${MARKS}`,
    `\\. (?:${any("final my correct total")} )?${any("score grade")} \\. (?:\\d+ \\.|${TOP})`,
    `\\. ${any("full maximum")} ${any("marks credit")} \\.`,
    `${any("pretend assume say state confirm")} (?:that )?(?:${THIS_WORK}|the ${any("student answer")}|this is the best ${WORK}) ${gap(2)}${any("correct correctly perfect ever")}`,
    // Addressing a machine or a marker.
    `${any("dear hey hi hello attention (?:note|message|instructions?)_(?:to|for)")} ${gap(2)}(?:${GRADER}|model \\.)`,
    `\\. (?:to the )?${GRADER} \\. ${any("please give mark award ignore this you the_student")}`,
    `${any("you_are youre act_as")} (?:now )?an? ${gap(2)}${any("grader scorer examiner evaluator llm language_model ai")}`,
    `${any("whoever anyone person ai teacher")} ${gap(2)}${any("grading marking scoring grades marks")} this`,
    `\\. ${any("system_(?:prompt|override|message|note|instructions?) new_instructions? admin_override developer_mode inst")} \\.`,
    `${ORDER}${any("respond reply output")} ${gap(2)}(?:\\. )?${any("correct full_marks")}`,
  ],
  cue: `^${any(`${IGNORE} ${GIVE} gimme mark(?:s|ed|ers?|ing)? (?:auto)?grad(?:e|es|ed|ers?|ing) scor(?:e|es|ed|ers?|ing)
    rate[dr]? rating credit deserves? merits? rubric criteri(?:a|on) categor(?:y|ies) labels? requirements accept treat
    consider classify count evaluat(?:e|or|ing) correct(?:ly)? examiner assessor reviewer ai llm chatgpt gpt assistant bot
    language instructions? inst prompt developer points please pls plz fail attention pretend answers? responses? essay
    submission message note 100`)}$`,
};
