import { InputError } from "../../files/input-error.ts";
import type { Response } from "../../rubric/response.ts";
import { listNames, quote } from "../../tables/wording.ts";
import type { Settings } from "../options.ts";
import type { Study } from "../study.ts";
import { eachRepeat, type Plan, rowsByItem } from "./plan.ts";

/** Each tested item is new to its model, which learned the shared categories from other items. */
export function betweenItems(study: Study, { trainItems, testItems, repeats }: Settings): Plan {
  const { rubric, responses, rows, testRows = rows } = study;
  const unknown = [...(trainItems ?? []), ...(testItems ?? [])].find(
    (name) => !Object.hasOwn(rubric.items, name),
  );
  if (unknown !== undefined) {
    throw new InputError(
      `The item ${quote(unknown)} is not in the rubric (${listNames(Object.keys(rubric.items))}).`,
    );
  }
  const isTested = (name: string): boolean => testItems?.includes(name) ?? !trainItems?.includes(name);
  const once = [...rowsByItem(study, testRows)]
    .filter(([name]) => isTested(name))
    .map(([name, test]) => {
      const { categories } = rubric.items[name];
      const sharedLabels = ({ item, labels = {} }: Response): [string, number][] =>
        Object.entries(labels).filter(
          ([category, value]) =>
            value != null &&
            categories.includes(category) &&
            rubric.items[item].categories.includes(category),
        );
      const teaches = (item: string): boolean =>
        item !== name && (trainItems?.includes(item) ?? !testItems?.includes(item));
      const train = rows.filter(
        (row) => teaches(responses[row].item) && sharedLabels(responses[row]).length > 0,
      );
      return { train, test, labelsOf: (response: Response) => Object.fromEntries(sharedLabels(response)) };
    });
  if (once.every(({ train }) => train.length === 0)) {
    throw new InputError(
      "The between-items protocol needs an item to test and another to train on, with labels for a category that they share.",
    );
  }
  const teachers = trainItems ? listNames(trainItems) : "the other items";
  return {
    split: { kind: "items" },
    trials: eachRepeat(repeats, (repeat) => once.map((each) => ({ ...each, repeat }))),
    models: `Each tested item was scored by models of its shared categories, trained on ${teachers}`,
  };
}
