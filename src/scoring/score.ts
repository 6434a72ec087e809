import { InputError } from "../files/input-error.ts";
import { parseRubric } from "../rubric/parse.ts";
import type { Response } from "../rubric/response.ts";
import { scaleOf } from "../rubric/rubric.ts";
import { describeScale, type Scale, valueAt } from "../rubric/scale.ts";
import type { Rubric, RubricInput } from "../rubric/schema.ts";
import { createAdviser, type Finding } from "./feedback/advise.ts";
import { createFlagger } from "./flags/index.ts";
import { createJudge } from "./judge.ts";
import { gaugeFor, type Model, type TrainedCategory } from "./model.ts";
import { findNeed } from "./readiness.ts";
import type { Result, Verdict } from "./result.ts";
import { loadSetting, readResponse } from "./setting.ts";
import { createTotaller } from "./total.ts";

export interface ScoreOptions {
  /**
   * Replaces the model's rubric, to change feedback or weights, or to add an item. Its items may list only
   * categories that the model has, on the same scales.
   */
  readonly rubric?: RubricInput;
  /** False leaves evidence empty, which is several times faster. Default: true. */
  readonly evidence?: boolean;
}

export type Scorer = (response: Response) => Result;

/** One category, on one item. */
interface CategoryPlan {
  readonly trained: TrainedCategory;
  readonly scale: Scale;
  readonly isReady: boolean;
}

interface ItemPlan {
  readonly categories: readonly CategoryPlan[];
  readonly total: ReturnType<typeof createTotaller>;
  readonly advise: ReturnType<typeof createAdviser>;
}

/**
 * Scores responses, in their order.
 *
 * @example
 * const [result] = await score(model, [{ id: "1", item: "ice", text: "Heat flows into the ice." }]);
 * console.log(result.total, result.feedback);
 */
export async function score(
  model: Model,
  responses: Iterable<Response>,
  options?: ScoreOptions,
): Promise<Result[]> {
  const scorer = await createScorer(model, options);
  return Array.from(responses, (response) => scorer(response));
}

/**
 * Prepares a model once, to score a stream or one response at a time.
 *
 * @example
 * const scorer = await createScorer(model);
 * for await (const response of table.responses) console.log(scorer(response).total);
 */
export async function createScorer(model: Model, options: ScoreOptions = {}): Promise<Scorer> {
  const rubric = options.rubric ? parseRubric(options.rubric) : model.rubric;
  const plans = new Map(Object.keys(rubric.items).map((item) => [item, planItem(model, rubric, item)]));
  const setting = await loadSetting(rubric);
  const judge = await createJudge(model, setting);
  const flag = createFlagger(model.flags, rubric, setting.languages);
  const wantsEvidence = options.evidence ?? true;

  return (response: Response): Result => {
    const reading = readResponse(setting, response);
    const { categories, total, advise } = plans.get(reading.item) as ItemPlan;
    const flags = flag(reading);
    const ruleOn = judge(reading);
    const verdicts: Record<string, Verdict> = {};
    const findings: Finding[] = [];
    const values: number[] = [];
    for (const { trained, scale, isReady } of categories) {
      const ruling = ruleOn(trained);
      const { level, probabilities } = ruling;
      const evidence = wantsEvidence ? ruling.evidence() : [];
      const value = valueAt(scale, level);
      verdicts[trained.name] = { value, confidence: probabilities[level], probabilities, evidence };
      findings.push({ level, probabilities, isReady });
      values.push(value);
    }
    const { feedback, review } = advise(findings, flags);
    return { id: response.id, item: reading.item, verdicts, total: total(values), feedback, review, flags };
  };
}

function planItem(model: Model, rubric: Rubric, item: string): ItemPlan {
  const categories = rubric.items[item].categories.map((name): CategoryPlan => {
    const trained = model.categories.find((category) => category.name === name);
    if (!trained) {
      const known = model.categories.map((category) => category.name).join(", ");
      throw new InputError(`The item "${item}" lists "${name}", which the model has not learned (${known}).`);
    }
    const scale = scaleOf(rubric, name);
    const [given, learned] = [scale, scaleOf(model.rubric, name)].map(describeScale);
    if (given !== learned) {
      throw new InputError(
        `The rubric gives "${name}" the scale ${given}, but the model learned ${learned}.`,
      );
    }
    const { kappa } = gaugeFor(trained, item);
    const isReady = findNeed(rubric, name, trained.examples, kappa) === undefined;
    return { trained, scale, isReady };
  });
  return { categories, total: createTotaller(rubric, item), advise: createAdviser(rubric, item) };
}
