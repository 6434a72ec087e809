import { calibrate, chooseLevel } from "../learn/calibration.ts";
import type { Decision, Pull, Reading, Setting } from "../methods/method.ts";
import { loadMethod } from "../methods/methods.ts";
import { findEvidence, restsOnDenial } from "./evidence.ts";
import { gaugeFor, type Learned, type TrainedCategory } from "./model.ts";
import type { Evidence } from "./result.ts";
import { isBlank, whatCounts } from "./setting.ts";

/** A verdict in levels. Its functions can be called until the next response is judged. */
export interface Ruling extends Decision {
  readonly probabilities: readonly number[];
  evidence(): Evidence[];
  pulls(): Pull[];
  /** Whether it gives credit for words that the answer may be denying. */
  isDenied(): boolean;
}

export type Judge = (reading: Reading) => (category: TrainedCategory) => Ruling;

/** The one way from a response to its verdicts, for scoring and for evaluation. A blank gets the lowest level. */
export async function createJudge(learned: Learned, setting: Setting): Promise<Judge> {
  const assess = await (await loadMethod(learned.method)).load(learned.parameters, setting);
  return (reading: Reading) => {
    if (isBlank(reading)) return ruleOnBlank;
    const assessment = assess(whatCounts(setting, reading));
    let negations: number[] | undefined;
    return (category: TrainedCategory): Ruling => {
      const { lesson } = category;
      const { calibration } = gaugeFor(category, reading.item);
      const probabilities = calibrate(calibration, lesson === null ? [] : assessment.signals(lesson));
      const decision = lesson === null ? undefined : assessment.decide?.(lesson);
      const level = decision?.level ?? chooseLevel(calibration, probabilities);
      const pulls = (): Pull[] => (lesson !== null && assessment.pulls?.(lesson)) || [];
      const evidence = (): Evidence[] => {
        const words = lesson === null ? [] : assessment.contributions(lesson, calibration.slopes);
        return findEvidence(reading.text, words, level > calibration.meanLevel ? 1 : -1);
      };
      const isDenied = (): boolean => {
        if (lesson === null || level <= calibration.meanLevel) return false;
        negations ??=
          setting.rubric.items[reading.item].kind === "answer" ? (assessment.strangeNegations?.() ?? []) : [];
        return (
          negations.length > 0 &&
          restsOnDenial(reading.text, assessment.contributions(lesson, calibration.slopes), negations)
        );
      };
      return { level, path: decision?.path, probabilities, evidence, pulls, isDenied };
    };
  };
}

function ruleOnBlank({ examples }: TrainedCategory): Ruling {
  return {
    level: 0,
    probabilities: examples.map((_, level) => (level === 0 ? 1 : 0)),
    evidence: () => [],
    pulls: () => [],
    isDenied: () => false,
  };
}
