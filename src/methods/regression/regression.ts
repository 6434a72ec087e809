import * as z from "zod";
import { indexedMethod, linearSchema } from "../indexed/indexed-method.ts";
import type { Method } from "../method.ts";
import fitFold, { learner } from "./learner.ts";

/** The baseline of McNamara et al.: one stepwise linear regression on the indices, rounded to the scale. */
export const regression: Method = indexedMethod({
  learner,
  job: { module: "methods/regression/learner", run: fitFold },
  modelSchema: linearSchema.extend({ means: z.array(z.number()), highest: z.int().positive() }),
  hasSpace: true,
  worthThreads: 5000,
});
