import { InputError } from "../files/input-error.ts";
import { priorCalibration } from "../learn/calibration.ts";
import { groupRows, stratifiedFolds } from "../learn/folds.ts";
import { createRandom } from "../learn/random.ts";
import type { Lesson } from "../methods/method.ts";
import { DEFAULT_METHOD, loadMethod, type MethodName } from "../methods/methods.ts";
import { parseRubric } from "../rubric/parse.ts";
import type { Response } from "../rubric/response.ts";
import type { RubricInput } from "../rubric/schema.ts";
import { learnFlagProfile } from "./flags/index.ts";
import { fitGauge } from "./gauge.ts";
import { collectLabels, countLevels, isLabelled, type Labelled } from "./labels.ts";
import type { Model, TrainedCategory } from "./model.ts";
import { contrastOf, EXAMPLES_TO_LEARN } from "./readiness.ts";
import { loadSetting, readResponse, wordingOf } from "./setting.ts";

export interface TrainOptions {
  /** Default: `fast`. */
  readonly method?: MethodName;
  /** The same responses and seed give the same model, on any number of threads. Default: 0. */
  readonly seed?: number;
  /** Default: all cores. */
  readonly threads?: number;
  /** Takes the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const FOLDS = 5;
/** Folds of whole items, which show how a category does on an item that it has not seen. */
const ITEM_FOLDS = 3;
/** An item needs this many labels to be worth holding out. */
const LABELS_TO_TRANSFER = 10;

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
  rubricInput: RubricInput,
  options: TrainOptions = {},
): Promise<Model> {
  const { method = DEFAULT_METHOD, seed = 0, threads, onProgress = (): void => {} } = options;
  if (!Number.isSafeInteger(seed)) throw new InputError(`The seed must be a whole number, not ${seed}.`);
  const rubric = parseRubric(rubricInput);
  const [learner, setting] = await Promise.all([loadMethod(method), loadSetting(rubric)]);
  // An unknown item stays in, so that reading it fails and says why.
  const used = responses.filter(
    (each) => isLabelled(rubric, each) || !Object.hasOwn(rubric.items, each.item),
  );
  const readings = used.map((response) => readResponse(setting, response));
  const labels = collectLabels(rubric, used);
  if (used.length === 0) {
    const names = Object.keys(rubric.categories).join(", ");
    throw new InputError(`No response has a label to learn from. The rubric's categories are ${names}.`);
  }

  const students = used.map(({ student }) => student);
  const groups = groupRows(readings.map(wordingOf), students, used.length / FOLDS);
  const lessons = labels
    .filter((labelled) => contrastOf(countLevels(labelled)) >= EXAMPLES_TO_LEARN)
    .map((labelled) => planLesson(labelled, used, groups, seed));
  const { parameters, heldOut } = await learner.train({
    ...setting,
    readings,
    lessons,
    seed,
    threads,
    onProgress,
  });

  const categories = labels.map((labelled): TrainedCategory => {
    const lesson = lessons.findIndex(({ category }) => category === labelled.category);
    const [known, transfer] = (heldOut[lesson] ?? []).map((signals) =>
      fitGauge(signals, labelled, lessons[lesson].splits[0]),
    );
    return {
      name: labelled.category,
      examples: countLevels(labelled),
      items: [...new Set(Array.from(labelled.rows, (row) => used[row].item))],
      lesson: lesson < 0 ? null : lesson,
      known: known ?? { calibration: priorCalibration(labelled.levels, labelled.levelCount), kappa: null },
      transfer: transfer ?? null,
    };
  });
  const flags = learnFlagProfile(rubric, readings, setting.languages);
  return { rubric, method, seed, categories, flags, parameters };
}

/** The first split keeps groups together. A second, where there are several items, keeps items together. */
function planLesson(
  labelled: Labelled,
  responses: readonly Response[],
  groups: Int32Array,
  seed: number,
): Lesson {
  const { rows, levels } = labelled;
  const random = createRandom(seed);
  const splits = [
    stratifiedFolds(
      levels,
      rows.map((row) => groups[row]),
      FOLDS,
      random,
    ),
  ];
  const items = new Map<string, { index: number; count: number }>();
  const itemIndices = rows.map((row) => {
    const item = items.get(responses[row].item) ?? { index: items.size, count: 0 };
    items.set(responses[row].item, item);
    item.count++;
    return item.index;
  });
  if ([...items.values()].filter(({ count }) => count >= LABELS_TO_TRANSFER).length > 1) {
    splits.push(stratifiedFolds(new Int32Array(rows.length), itemIndices, ITEM_FOLDS, random));
  }
  return { ...labelled, splits };
}
