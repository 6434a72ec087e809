import { parseRubric } from "../rubric/parse.ts";
import type { Response } from "../rubric/response.ts";
import type { RubricInput } from "../rubric/schema.ts";
import { readExamples } from "./examples.ts";
import { learnFlagProfile } from "./flags/index.ts";
import { learn, type TrainOptions } from "./learn.ts";
import type { Model } from "./model.ts";
import { loadSetting } from "./setting.ts";

/**
 * Learns each category of a rubric from labelled responses. Responses without labels are left out.
 *
 * @example
 * const rubric = await readRubric("rubric.yaml");
 * const { responses } = await readResponses("graded.xlsx", rubric);
 * const model = await train(responses, rubric, { seed: 1 });
 */
export async function train(
  responses: readonly Response[],
  rubric: RubricInput,
  options: TrainOptions = {},
): Promise<Model> {
  const setting = await loadSetting(parseRubric(rubric));
  const examples = readExamples(setting, responses);
  const learned = await learn(setting, examples, options);
  return { ...learned, flags: learnFlagProfile(setting.rubric, examples.readings, setting.languages) };
}
