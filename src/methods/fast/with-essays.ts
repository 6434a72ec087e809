import * as z from "zod";
import type { Signals } from "../../learn/calibration.ts";
import type { Assessment, Method, Reading, Setting, Trained, TrainingSet } from "../method.ts";

interface StackedParameters {
  readonly text: unknown;
  /** The lessons that had essays, and the parameters of their learners on indices. */
  readonly essays: { readonly lessons: number[]; readonly parameters: unknown } | null;
}

/** Short answers never pay for loading the indices. */
const loadEssayMethod = async (): Promise<Method> => (await import("./essays/essays.ts")).essays;

/** With essays, indices take this share of the time. */
const INDEX_SHARE = 0.6;

/** Adds learners on essay indices to each category that has essays. Their signals come first. */
export function withEssays(text: Method): Method<StackedParameters> {
  async function train(set: TrainingSet): Promise<Trained<StackedParameters>> {
    const isEssay = (row: number): boolean => set.rubric.items[set.readings[row].item].kind === "essay";
    const lessons = [...set.lessons.keys()].filter((lesson) => set.lessons[lesson].rows.some(isEssay));
    const share = lessons.length > 0 ? INDEX_SHARE : 0;
    const words = await text.train({
      ...set,
      onProgress: (done: number) => set.onProgress((1 - share) * done),
    });
    if (lessons.length === 0) return { ...words, parameters: { text: words.parameters, essays: null } };
    const indices = await (await loadEssayMethod()).train({
      ...set,
      lessons: lessons.map((lesson) => set.lessons[lesson]),
      onProgress: (done: number) => set.onProgress(1 - share * (1 - done)),
    });
    const heldOut = words.heldOut.map((splits, lesson) => {
      const own = indices.heldOut[lessons.indexOf(lesson)];
      return own ? splits.map((signals, split) => joinSignals(own[split], signals)) : splits;
    });
    return {
      parameters: { text: words.parameters, essays: { lessons, parameters: indices.parameters } },
      heldOut,
    };
  }

  async function load(
    { text: own, essays }: StackedParameters,
    setting: Setting,
  ): Promise<(reading: Reading) => Assessment> {
    const assessWords = await text.load(own, setting);
    if (!essays) return assessWords;
    const assessIndices = await (await loadEssayMethod()).load(essays.parameters, setting);
    return (reading: Reading): Assessment => {
      const words = assessWords(reading);
      let indices: Assessment | undefined;
      const known: number[][] = [];
      const indexSignals = (lesson: number): number[] => {
        if (!essays.lessons.includes(lesson)) return [];
        indices ??= assessIndices(reading);
        known[lesson] ??= Array.from(indices.signals(essays.lessons.indexOf(lesson)));
        return known[lesson];
      };
      return {
        signals: (lesson: number) => indexSignals(lesson).concat(Array.from(words.signals(lesson))),
        contributions: (lesson: number, slopes: readonly number[]) =>
          words.contributions(lesson, slopes.slice(indexSignals(lesson).length)),
        strangeNegations: () => words.strangeNegations?.() ?? [],
        pulls: (lesson: number) =>
          (indexSignals(lesson).length > 0 && indices?.pulls?.(essays.lessons.indexOf(lesson))) || [],
      };
    };
  }

  const schema = (lessonCount: number): z.ZodType<StackedParameters> =>
    z.object({
      text: text.schema(lessonCount),
      essays: z
        .object({ lessons: z.array(z.int()), parameters: z.unknown() })
        .transform(async ({ lessons, parameters }) => ({
          lessons,
          parameters: (await loadEssayMethod()).schema(lessons.length).parse(parameters),
        }))
        .nullable(),
    });
  return { train, load, schema };
}

/** All of the first's signals must come from learners. */
function joinSignals(first: Signals, second: Signals): Signals {
  const width = first.width + second.width;
  const values = new Float64Array(first.values.length + second.values.length).map((_, at) => {
    const [row, signal] = [Math.floor(at / width), at % width];
    return signal < first.width
      ? first.values[row * first.width + signal]
      : second.values[row * second.width + signal - first.width];
  });
  return { values, width, learnerCount: first.learnerCount + second.learnerCount };
}
