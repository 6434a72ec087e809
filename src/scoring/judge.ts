import { calibrate, chooseLevel } from "../learn/calibration.ts";
import type { Reading, Setting } from "../methods/method.ts";
import { loadMethod } from "../methods/methods.ts";
import { findEvidence } from "./evidence.ts";
import { gaugeFor, type Learned, type TrainedCategory } from "./model.ts";
import type { Evidence } from "./result.ts";

/** A verdict in levels. Its evidence can be asked for until the next response is judged. */
export interface Ruling {
  readonly level: number;
  readonly probabilities: readonly number[];
  evidence(): Evidence[];
}

export type Judge = (reading: Reading) => (category: TrainedCategory) => Ruling;

/** The one way from a response to its verdicts, for scoring and for evaluation. A blank gets the lowest level. */
export async function createJudge(learned: Learned, setting: Setting): Promise<Judge> {
  const assess = (await loadMethod(learned.method)).load(learned.parameters, setting);
  return (reading: Reading) => {
    const isBlank = reading.sentences.every(({ words }) => words.every(({ kind }) => kind === "punctuation"));
    if (isBlank) return ruleOnBlank;
    const assessment = assess(reading);
    return (category: TrainedCategory): Ruling => {
      const { lesson } = category;
      const { calibration } = gaugeFor(category, reading.item);
      const probabilities = calibrate(calibration, lesson === null ? [] : assessment.signals(lesson));
      const level = chooseLevel(calibration, probabilities);
      const evidence = (): Evidence[] => {
        const words = lesson === null ? [] : assessment.contributions(lesson, calibration.slopes);
        return findEvidence(reading.text, words, level > calibration.meanLevel ? 1 : -1);
      };
      return { level, probabilities, evidence };
    };
  };
}

function ruleOnBlank({ examples }: TrainedCategory): Ruling {
  return { level: 0, probabilities: examples.map((_, level) => (level === 0 ? 1 : 0)), evidence: () => [] };
}
