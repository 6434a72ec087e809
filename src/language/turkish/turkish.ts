import { stemmer } from "@orama/stemmers/turkish";
import type { LanguageParts } from "../define.ts";

export const turkish: LanguageParts = {
  orthography: {
    // Turkish pairs I with ı and İ with i.
    fold: (word) => word.replaceAll("I", "ı").replaceAll("İ", "i").toLowerCase(),
    abbreviations: new Set(["dr", "örn", "prof"]),
  },
  stopWords: `
    ama ancak bazı ben bir biz bu bunlar bunu çünkü da de diye en fakat gibi hem her için ile ise kadar ki
    mı mi mu mü ne o olan olarak onlar onu onun sen siz şu ve veya ya yani`,
  negations: "değil değildir yok yoktur hiç hiçbir asla hayır olmadan olmaz",
  // An apostrophe parts a name or an acronym from its suffixes: ATP'nin.
  stemmer: () => (form) => (form.indexOf("'") > 0 ? form.slice(0, form.indexOf("'")) : stemmer(form) || form),
};
