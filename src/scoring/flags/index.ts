export type { Flag, TokenizedResponse } from "./flag.ts";
export { createFlagger } from "./flagger.ts";
export { learnFlagProfile } from "./learn.ts";
export { type FlagProfile, flagProfileSchema } from "./profile.ts";
