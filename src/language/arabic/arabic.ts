import type { LanguageParts } from "../define.ts";

// The affixes of the Light10 stemmer (Larkey, Ballesteros and Connell). Snowball's Arabic stemmer needs
// the ta marbuta and hamza that pupils leave out, and keeps the conjunction of والكتاب.
const ARTICLE = /^(?:[وف]?[بك]?ال|[وف]?لل)(?=..)|^و(?=...)/;
const SUFFIXES = ["ها", "ان", "ات", "ون", "ين", "يه", "ه", "ي"];

function stem(form: string): string {
  let rest = form.replace(ARTICLE, "");
  for (const suffix of SUFFIXES) {
    if (rest.length >= suffix.length + 2 && rest.endsWith(suffix)) rest = rest.slice(0, -suffix.length);
  }
  return rest;
}

export const arabic: LanguageParts = {
  orthography: {
    fold: (word) =>
      word
        .toLowerCase()
        .replace(/[آأإٱ]/g, "ا")
        .replace(/[ىی]/g, "ي")
        .replaceAll("ة", "ه")
        .replaceAll("ک", "ك"),
  },
  stopWords: `
    في من إلى على عن مع و أو ثم أن إن لأن كان كانت يكون تكون هو هي هم هن أنا نحن أنت هذا هذه ذلك تلك الذي
    التي الذين ما ماذا كيف عند عندما بين حتى إذا قد لقد كل بعض أيضا لكن به بها له لها فيه فيها منه منها`,
  negations: "لا لم لن ليس ليست ليسوا غير بدون دون بلا ولا ولم ولن وليس فلا فلم فلن مش",
  stemmer: () => stem,
};
