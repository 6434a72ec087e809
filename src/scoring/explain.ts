import type { Pull } from "../methods/method.ts";
import { roundTo } from "../metrics/rounding.ts";
import { type Scale, valueAt } from "../rubric/scale.ts";
import type { Ruling } from "./judge.ts";
import type { Verdict } from "./result.ts";

const MOST_INDICES = 5;

const rounded = (pull: Pull): Pull => ({ ...pull, weight: roundTo(pull.weight, 3) });

/** A ruling in the values of its scale, with what drove it. A path always comes along, as it costs nothing. */
export function toVerdict(ruling: Ruling, scale: Scale, wantsEvidence: boolean): Verdict {
  const { level, probabilities, path } = ruling;
  const verdict: { -readonly [Key in keyof Verdict]: Verdict[Key] } = {
    value: valueAt(scale, level),
    confidence: probabilities[level],
    probabilities,
    evidence: wantsEvidence ? ruling.evidence() : [],
  };
  const pulls = wantsEvidence ? ruling.pulls() : [];
  if (pulls.length > 0) verdict.indices = pulls.slice(0, MOST_INDICES).map(rounded);
  if (path) {
    verdict.path = path.map(({ branch, lowest, highest, indices }) => ({
      branch,
      lowest: valueAt(scale, lowest),
      highest: valueAt(scale, highest),
      indices: indices.map(rounded),
    }));
  }
  return verdict;
}

/** Indices on one line, such as `words 412 (+0.8), commas 2 (-0.3)`. */
export function describePulls(pulls: readonly Pull[]): string {
  const describe = ({ index, value, weight }: Pull): string =>
    `${index} ${value === null ? "undefined" : Number(value.toPrecision(3))} (${weight < 0 ? "" : "+"}${roundTo(weight, 2)})`;
  return pulls.map(describe).join(", ");
}

/** A path on one line, with the three indices that weighed most at each step. */
export function describePath(path: NonNullable<Verdict["path"]>): string {
  const steps = path.map(({ branch, lowest, highest, indices }) => {
    const pile = lowest === highest ? lowest : `${lowest} to ${highest}`;
    const isByLength = branch === "shorter" || branch === "longer";
    return `${isByLength ? branch : pile}${indices.length > 0 ? `: ${describePulls(indices.slice(0, 3))}` : ""}`;
  });
  return steps.join(" → ");
}
