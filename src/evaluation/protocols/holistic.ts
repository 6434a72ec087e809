import { InputError } from "../../files/input-error.ts";
import type { Response } from "../../rubric/response.ts";
import type { Settings } from "../options.ts";
import type { Study } from "../study.ts";
import { createGrading, TOTAL } from "../totals.ts";
import { item } from "./item.ts";
import type { Plan, Trial } from "./plan.ts";

/** As `item`, with the total learned as one more category, on the same folds. */
export function holistic(study: Study, settings: Settings): Plan {
  const { rubric, responses } = study;
  const gradings = createGrading(study);
  if (gradings.size === 0) {
    throw new InputError(
      "The holistic protocol needs responses that have a label for every category of their item, to make totals from.",
    );
  }
  const plan = item(study, settings);
  const trials = plan.trials.map((trial): Trial => {
    const name = responses[trial.test[0]].item;
    const grading = gradings.get(name);
    if (!grading) return trial;
    const own = rubric.items[name];
    return {
      ...trial,
      rubric: {
        ...rubric,
        categories: { ...rubric.categories, [TOTAL]: { scale: grading.scale } },
        items: { [name]: { ...own, categories: [...own.categories, TOTAL] } },
      },
      labelsOf({ labels }: Response): Response["labels"] {
        const grade = grading.gradeOf(labels);
        return grade === undefined ? labels : { ...labels, [TOTAL]: grade };
      },
    };
  });
  return { ...plan, trials, models: "One model for each item and category, and one for each item's total" };
}
