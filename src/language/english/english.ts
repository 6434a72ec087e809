import { stem } from "porter2";
import type { LanguageParts } from "../define.ts";
import { foldEnglish } from "./fold.ts";

export const english: LanguageParts = {
  orthography: {
    fold: foldEnglish,
    abbreviations: new Set(["approx", "cf", "dr", "fig", "mr", "mrs", "prof", "st", "vs"]),
  },
  stopWords: `
    a about also although am an and another any are as at be because been being both but by can could did
    do does doing during each either for from had has have having he her here hers herself him himself
    his how i i'm i've if in into is it its itself just may me might mine must my myself of on onto or
    other our ours ourselves shall she should since so some such than that that's the their theirs them
    themselves then there there's these they they're they've this those though through thus to too upon
    us very was we we've were what when where whether which while who whom whose why will with within
    would you you're you've your yours yourself`,
  negations: `
    no not never none nobody nothing nowhere neither nor without cannot hardly ain't aren't can't
    couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't needn't shouldn't wasn't weren't
    won't wouldn't`,
  stemmer: () => stem,
  analyzer: async (tokenizer) => (await import("./analyzer.ts")).englishAnalyzer(tokenizer),
};
