import { InputError } from "../../files/input-error.ts";
import { parseRubric } from "../../rubric/parse.ts";
import type { Response } from "../../rubric/response.ts";
import type { Rubric, RubricInput } from "../../rubric/schema.ts";
import { createAdviser } from "../feedback/advise.ts";
import type { FeedbackPoint } from "../result.ts";
import { isBlank, loadSetting, readResponse } from "../setting.ts";
import { createStrategists } from "./index.ts";

/** A rubric, or only the essays' language as a BCP 47 tag. */
export type FeedbackOptions = { readonly rubric: RubricInput } | { readonly language: string };

export interface EssayFeedback {
  readonly id: string;
  readonly item: string;
  /** Empty for an item that is not an essay. The message for a blank essay has no strategy and no place. */
  readonly feedback: readonly FeedbackPoint[];
}

/**
 * Suggests writing strategies for essays, in their order. It needs no model.
 *
 * @example
 * const [result] = await feedback([{ id: "1", item: "homework", text }], { language: "en" });
 * console.log(result.feedback[0]); // { category: null, strategy: "ideas", text: "…", start: 180, end: 204 }
 */
export async function feedback(
  responses: Iterable<Response>,
  options: FeedbackOptions,
): Promise<EssayFeedback[]> {
  const all = [...responses];
  if (all.length === 0) return [];
  const rubric =
    "rubric" in options
      ? parseRubric(options.rubric)
      : essayRubric(
          options.language,
          all.map(({ item }) => item),
        );
  const coach = await createCoach(rubric);
  return all.map((response) => coach(response));
}

/** A rubric that says only that these items are essays in this language. */
export function essayRubric(language: string, items: readonly string[]): Rubric {
  const entries = items.map((item) => [item, { kind: "essay", categories: ["score"] }]);
  return parseRubric(
    { language, categories: { score: {} }, items: Object.fromEntries(entries) },
    "The essays",
  );
}

/** Prepares a rubric once, to give feedback on one essay at a time. */
export async function createCoach(rubric: Rubric): Promise<(response: Response) => EssayFeedback> {
  const setting = await loadSetting(rubric);
  const strategists = createStrategists(setting);
  if (strategists.size === 0) {
    throw new InputError(
      "The rubric has no item with `kind: essay`. Feedback on short answers needs a model: use train and score.",
    );
  }
  return (response: Response): EssayFeedback => {
    const { id, item } = response;
    const reading = readResponse(setting, response);
    const strategist = strategists.get(item);
    if (!strategist) return { id, item, feedback: [] };
    if (isBlank(reading)) return { id, item, feedback: createAdviser(rubric, item)([], ["blank"]).feedback };
    return { id, item, feedback: strategist(reading).map((point) => ({ category: null, ...point })) };
  };
}
