import type { WordLists } from "./kinds.ts";

const ANXIETY = `afraid anxious anxiety worry worried fear fearful scare scared scary nervous panic stress stressed
  stressful tense terrify terrified frighten frightened dread uneasy insecure overwhelm overwhelmed shy embarrass
  embarrassed pressure`;
const ANGER = `angry anger mad furious rage hate hatred annoy annoyed annoying irritate frustrate frustrated
  frustrating frustration outrage resent hostile cruel fight yell insult offend offensive bully violent violence`;
const SADNESS = `sad sadly sadness unhappy depress depressed depression cry grief grieve sorrow lonely loneliness
  miserable misery hopeless disappoint disappointed disappointment regret heartbroken gloomy despair upset`;
const FAMILY = `family parent mother mom mommy father dad daddy brother sister sibling son daughter husband wife
  aunt uncle cousin grandma grandpa grandmother grandfather grandparent niece nephew`;
const FRIEND =
  "friend friendship buddy pal classmate teammate peer neighbor neighbour companion partner boyfriend girlfriend";
const COMMUNICATION = `say tell talk speak ask answer reply explain discuss discussion argue chat call message
  communicate communication conversation mention announce describe claim advise advice listen write`;

/** Model-written for this project, and not checked by a linguist. None is a copy of a published list. */
export const ENGLISH_WORDS: WordLists = {
  first_person_singular: "i me my mine myself im ive",
  first_person_plural: "we us our ours ourselves",
  second_person: "you your yours yourself yourselves youre u",
  third_person: "he him his himself she her hers herself they them their theirs themselves",
  indefinite_pronoun: `it its itself someone somebody something anyone anybody anything everyone everybody
    everything nobody nothing`,
  demonstrative: "this that these those",
  quantifier:
    "all any both each every few fewer less least many more most much several some enough plenty half none",
  modal: "can cannot could may might must shall should will would ought",
  positive_emotion: `happy happiness happily glad joy enjoy enjoyable love lovely fun funny excite excited exciting
    good great wonderful amazing awesome excellent fantastic beautiful nice kindness proud pride hope hopeful
    laugh laughter smile pleasure pleasant please pleased delight cheer cheerful comfort comfortable confident
    confidence calm relax peace peaceful safe benefit beneficial helpful grateful thank thankful appreciate
    admire inspire trust care favorite favourite positive perfect brave friendly satisfy interesting`,
  negative_emotion: `${ANXIETY} ${ANGER} ${SADNESS} bad terrible horrible awful hurt harm harmful pain painful
    suffer danger dangerous wrong fail failure problem trouble boring bored ugly stupid unfair guilty shame
    ashamed jealous disgust dislike negative struggle threat ruin lazy rude selfish`,
  anxiety: ANXIETY,
  anger: ANGER,
  sadness: SADNESS,
  social: `${FAMILY} ${FRIEND} ${COMMUNICATION} people person human child kid baby boy girl man woman adult teen
    teenager student teacher citizen community society social public group team club member share help meet
    together relationship interact interaction cooperate`,
  family: FAMILY,
  friend: FRIEND,
  communication: COMMUNICATION,
  insight: `think thought know knowledge understand understanding realize realise believe belief consider learn
    idea decide decision remember recognize recognise notice discover wonder imagine reflect conclude infer
    analyze analyse aware mean meaning opinion perspective insight solve reason`,
  causation: `because cause effect affect result consequence therefore thus hence lead produce create influence
    impact depend force enable allow prevent trigger outcome purpose why`,
  discrepancy: "should would could ought wish want need hope expect prefer lack rather ideal desire",
  certainty: `always never certain certainly sure surely definite definitely absolute absolutely clearly obvious
    obviously undoubtedly fact true truly prove proof guarantee inevitable exactly`,
  perception: `see look watch view sight hear listen sound loud quiet feel touch smell taste bright dark color
    colour soft warm cold hot observe stare glance`,
  achievement: `achieve achievement accomplish accomplishment succeed success successful win winner goal effort
    earn improve improvement progress master skill ability talent challenge compete overcome reward excel strive`,
  time: `time day week month year hour minute moment today tomorrow yesterday morning evening night now soon late
    early past future recently ago daily summer winter century decade`,
  academic: `abstract academic access accurate acknowledge acquire adapt adequate advantage advocate alter
    alternative analysis analyze analyse apparent approach appropriate argument aspect assert assess assume
    assumption attain attribute authority available beneficial benefit capable capacity category circumstance
    cite claim clarify complex component concept conclude conclusion conduct conflict consequence considerable
    consist consistent constant construct consume context contrast contribute controversy convey criterion
    critical crucial culture data debate decline decrease define demonstrate derive determine develop development
    device dimension diminish disadvantage distinct distribute diverse economic economy effective efficient
    element eliminate emerge emphasis emphasize enable encounter enhance ensure environment equivalent essential
    establish estimate ethical evaluate evidence evident exceed exclude exhibit expand explicit expose extent
    facilitate factor feature flexible focus foundation framework function fundamental generate hypothesis
    identify illustrate impact implement implication imply incentive incorporate increase indicate individual
    inevitable influence initial innovation insight instance institution integrate interact interpret
    investigate involve issue justify logical maintain majority mechanism method minimize modify motivate
    motivation numerous objective obtain occur opportunity option outcome participate perceive perspective
    phenomenon policy potential precise predict previous primary principle prior priority procedure process
    prohibit promote proportion propose provide pursue range reduce refer regulate reinforce relevant reliable
    rely require requirement research resolve resource respond response restrict retain reveal role significant
    significantly similar source specific strategy structure substantial sufficient summarize sustain technique
    technology theory tradition transform transition trend ultimately undermine unique utilize valid variety
    various vary vital widespread`,
};
