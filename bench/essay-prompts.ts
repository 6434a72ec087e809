import { join } from "node:path";
import { evaluate, type Response, type RubricInput, readResponses, readRubric } from "../src/index.ts";
import { mean } from "../src/learn/sparse.ts";
import { nearestLevel } from "../src/metrics/figures.ts";
import { quadraticKappa } from "../src/metrics/kappa.ts";
import { scaleOf } from "../src/rubric/rubric.ts";
import type { Scale } from "../src/rubric/scale.ts";
import { figure, table } from "./markdown.ts";
import { type Bench, tasksOf } from "./tasks.ts";

interface Prompt {
  readonly item: string;
  readonly scale: Scale;
  /** Of all five folds, with the holistic score alone. */
  readonly responses: Response[];
}

async function readPrompts(bench: Bench): Promise<Prompt[]> {
  const prompts = tasksOf(bench, "asap-aes").map(async (name): Promise<Prompt> => {
    const rubric = await readRubric(join(bench.data, name, "rubric.yaml"));
    const parts = await Promise.all(
      ["train.csv", "test.csv"].map((file) => readResponses(join(bench.data, name, file), rubric)),
    );
    const responses = parts
      .flatMap((part) => part.responses)
      .map((each) => ({ ...each, labels: { score: each.labels?.score as number } }));
    return { item: responses[0].item, scale: scaleOf(rubric, "score"), responses };
  });
  return Promise.all(prompts);
}

function rubricOf(prompts: readonly Prompt[], scale: Scale): RubricInput {
  const items = prompts.map(({ item }) => [item, { kind: "essay", categories: ["score"] }]);
  return { language: "en", categories: { score: { scale } }, items: Object.fromEntries(items) };
}

function describe(prompts: readonly Prompt[], kappas: readonly number[]): string {
  return table([[...prompts.map(({ item }) => item), "Mean"], [...kappas, mean(kappas)].map(figure)]);
}

/** The standard five folds, training on four. A prompt's figure is the mean of its folds' kappas. */
export async function measureFiveFolds(bench: Bench): Promise<string> {
  const prompts = await readPrompts(bench);
  const kappas: number[] = [];
  for (const prompt of prompts) {
    console.error(`five folds of ${prompt.item}`);
    const { verdicts = [] } = await evaluate(prompt.responses, rubricOf([prompt], prompt.scale), {
      verdicts: true,
    });
    const folds = [...new Set(verdicts.map(({ fold }) => fold))].map((fold) =>
      verdicts.filter((each) => each.fold === fold),
    );
    kappas.push(
      mean(
        folds.map(
          (own) =>
            quadraticKappa(
              own.map(({ label }) => label),
              own.map(({ value }) => value),
            ) ?? 0,
        ),
      ),
    );
  }
  return describe(prompts, kappas);
}

/** The prompts' scales differ, so scores are stretched to this one for training, and back for judging. */
const COMMON: Scale = { min: 0, max: 60, step: 1 };

const stretch = (value: number, from: Scale, to: Scale): number =>
  to.min + nearestLevel(to.min + ((value - from.min) * (to.max - to.min)) / (from.max - from.min), to);

/** Each prompt scored by a model of the other seven, which sees none of its essays or labels. */
export async function measureNewPrompts(bench: Bench): Promise<string> {
  const prompts = await readPrompts(bench);
  const responses = prompts.flatMap(({ responses, scale }) =>
    responses.map((each) => ({
      ...each,
      labels: { score: stretch(each.labels?.score as number, scale, COMMON) },
    })),
  );
  const { verdicts = [] } = await evaluate(responses, rubricOf(prompts, COMMON), {
    protocol: "between-items",
    verdicts: true,
  });
  const kappas = prompts.map(({ item, scale }) => {
    const own = verdicts.filter((each) => each.item === item);
    return (
      quadraticKappa(
        own.map(({ label }) => stretch(label, COMMON, scale)),
        own.map(({ value }) => stretch(value, COMMON, scale)),
      ) ?? 0
    );
  });
  return describe(prompts, kappas);
}
