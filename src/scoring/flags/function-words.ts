import { foldedWords } from "./fold.ts";

/** The commonest function words of languages that share a script with others. Model-written. */
const LISTS: Readonly<Record<string, string>> = {
  en: "the of and to is are was were that this it with for not because have has they you be will would can there which when from what but more less does",
  es: "el la los las de del que y en un una es son por para con no se su sus porque más menos pero como cuando este esta hay lo muy tiene puede está al",
  fr: "le la les de des du que qui et en un une est sont pour avec pas ne se dans parce plus moins mais ce cette il elle ils je nous sur au aux cest peut donc",
  de: "der die das den dem des und ist sind ein eine einen nicht mit von zu auf für weil dass sich wird werden ich es sie auch bei wenn mehr weniger kann im durch",
  pt: "os as de do da dos das que em um uma é são por para com não se seu sua porque mais menos mas como quando na no ao pelo tem pode muito",
  it: "il lo la gli le di del della dei che è un una sono per con non si perché più meno ma come quando questo questa nel nella alla anche può delle",
  nl: "de het een van en is zijn dat niet met voor op omdat ik ze er ook bij wordt worden naar maar meer minder dan heeft deze te door",
  tr: "bir ve bu için ile çok daha değil çünkü olarak gibi ama olan var yok ben şu kadar sonra olur veya ise nedenle az",
  pl: "nie się na jest że do jak ale co tak od po przez dla są oraz ponieważ więcej mniej jego być który które bardzo",
  ro: "și în este sunt cu nu că pentru din pe mai care la un de se deoarece acest sau foarte",
  sv: "och att det som är på för med inte av till den har jag ett eftersom mer kan og ikke er af fordi",
  id: "yang dan di ini itu dengan untuk tidak dari dalam akan pada karena adalah ke lebih saya juga bisa",
  vi: "của và là không có được trong cho một những các vì này với tôi để",
  ru: "что это как не на он она они из или если потому чтобы было есть очень его меньше больше когда",
  uk: "що це як не на він вона вони із або якщо тому щоб було дуже його менше більше коли та від",
  ar: "في من على إلى أن هذا هذه التي الذي لأن عن مع كان لا هو هي",
  fa: "از به که در را این است با برای آن می های شود زیرا نیست",
};

/** Words of those lists that a science answer in any language may hold, such as the symbols of elements. */
const EVERYWHERE = "na al cu si au ne os po te er plus";
const ALSO_ENGLISH =
  "die den son con van door met hay till come pour im dan ben ale ve em um ma et per non para";

/** Folded function words of languages other than `language`, less those that it has too. */
export function foreignFunctionWords(language: string): Set<string> {
  const lists = Object.entries(LISTS);
  const words = new Set(foldedWords(lists.map(([, list]) => list).join(" ")));
  for (const [tag, list] of lists) {
    if (tag === language) for (const word of foldedWords(list)) words.delete(word);
  }
  for (const word of foldedWords(language === "en" ? `${EVERYWHERE} ${ALSO_ENGLISH}` : EVERYWHERE))
    words.delete(word);
  return words;
}
