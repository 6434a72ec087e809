import type { Settings } from "../options.ts";
import { chooseSplitter } from "../splitters.ts";
import type { Study } from "../study.ts";
import { eachRepeat, type Plan } from "./plan.ts";

/** What `train` does: each category learns from all its items. */
export function instrument(study: Study, settings: Settings): Plan {
  const { split, partitions } = chooseSplitter(study, settings);
  const trials = eachRepeat(settings.repeats, (repeat) =>
    partitions(repeat).map((each) => ({ ...each, repeat })),
  );
  return { split, trials, models: "One model for each category, trained on all its items" };
}
