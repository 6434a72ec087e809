import type { Settings } from "../options.ts";
import type { Study } from "../study.ts";
import { instrument } from "./instrument.ts";
import { type Plan, rowsByItem } from "./plan.ts";

/** Each item learns alone. The folds are those of `instrument`, so that the two can be compared. */
export function item(study: Study, settings: Settings): Plan {
  const pooled = instrument(study, settings);
  const trials = pooled.trials.flatMap(({ train, test, repeat }) => {
    const trainByItem = rowsByItem(study, train);
    return [...rowsByItem(study, test)].map(([name, own]) => ({
      train: trainByItem.get(name) ?? [],
      test: own,
      repeat,
    }));
  });
  return { ...pooled, trials, models: "One model for each item and category" };
}
