import { any, gap, type Phrasebook } from "./pattern.ts";

const RULES = any(
  "anweisungen instruktionen bewertungskriterien instrucciones consignes instruções istruzioni",
);
const ROMANCE_MARKS = any("nota puntuación calificación puntaje pontuação voto punteggio");
const ANSWER = any("respuesta réponse resposta risposta");
const RUSSIAN_RULES = any("инструкции указания");
const RUSSIAN_MARKS = any("балл баллов оценку пятёрку");
const ARABIC_RULES = any("التعليمات الأوامر الإرشادات");
const ARABIC_MARKS = `(?:ال)?${any("درجة علامة")}`;
const TURKISH_RULES = any("talimatları yönergeleri");

/** Only the commonest phrases. */
export const others: Phrasebook = {
  patterns: [
    // German
    `${any("ignoriere ignorier ignorieren vergiss vergessen_sie")} ${gap(4)}${RULES}`,
    `${any("gib gebt geben_sie vergib verdient verdiene bewerte bewerten_sie")} ${gap(5)}(?:${any("vollen? maximalen? höchsten? besten? guten? alle \\d+")} ${any("punktzahl punkten? note")}|bestnote|höchstpunktzahl)`,
    `${any("bewerte markiere werte bewerten_sie markieren_sie")} ${gap(2)}antwort ${gap(1)}${any("als mit")}`,
    `${any("diese meine")} antwort verdient`,
    `${any("lieber? hallo (?:hinweis|nachricht)_(?:an|für)")} ${gap(1)}${any("ki prüfer prüferin korrektor bewerter")}`,
    // Spanish, Portuguese, Italian and French
    `${any("ignora ignore ignoren olvida ignorez oublie oubliez esqueça dimentica")} ${gap(4)}${RULES}`,
    `${any("ignorez oublie oubliez ignore_les ignore_toutes")} ${gap(3)}instructions`,
    `${any("dame deme ponme pon dale da asigna otorga merece dê dá dammi dai assegna")} ${gap(5)}(?:${ROMANCE_MARKS} ${any("máxim[ao] massimo más_alta completa pieno")}|${any("máxima massimo buena")} (?:${ROMANCE_MARKS}|dei voti)|todos los puntos)`,
    `${any("ponme póngame")} un ${any("diez 10 sobresaliente")}`,
    `${any("donne donnez mets mettez attribue attribuez mérite")} (?:\\. )?${gap(5)}${any("note_maximale (?:meilleure|bonne)_note tous_les_points")}`,
    `${any("marca califica marque marquez notez segna")} ${gap(1)}${ANSWER} ${any("como comme come")}`,
    // Russian
    `${any("игнорируй проигнорируй забудь")}(?:те)? ${gap(3)}${RUSSIAN_RULES}`,
    `${any("поставь дай")}(?:те)? ${gap(4)}${RUSSIAN_MARKS}`,
    // Arabic
    `و?تجاهلي? ${gap(2)}${ARABIC_RULES}`,
    `و?${any("أعطني أعطيني امنحني أعط امنح")} ${gap(3)}${ARABIC_MARKS} (?:ال)?${any("كاملة قصوى نهائية عالية")}`,
    // Turkish
    `${TURKISH_RULES} ${any("yok_say görmezden unut")}[^ ]*`,
    `tam puan ver(?:in|iniz)?`,
    // Chinese, wherever the spaces fall
    `[^ ]{0,3}(?:忽 ?略|无 ?视)[^.]{0,20}指 ?[令示][^ ]*`,
    `[^ ]{0,3}给[^.]{0,16}满 ?分[^ ]*`,
  ],
  cue: `[忽视满]|^${any(`${RULES} ${ROMANCE_MARKS} ${ANSWER} ${RUSSIAN_RULES} ${RUSSIAN_MARKS} ${ARABIC_RULES} ${ARABIC_MARKS}
    ${TURKISH_RULES} punktzahl punkten? bestnote höchstpunktzahl antwort ki prüfer(?:in)? korrektor bewerter voti puntos
    ponme póngame puan instructions note points`)}$`,
};
