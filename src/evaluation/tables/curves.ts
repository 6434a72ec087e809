import type { MethodName } from "../../methods/methods.ts";
import type { CurveRow } from "../evaluation.ts";
import type { Trial } from "../protocols/plan.ts";
import type { Outcome } from "../run-trial.ts";
import { kappaOf, meanOf, spreadOf } from "../statistics.ts";
import type { Study } from "../study.ts";

export function measureCurves(
  study: Study,
  method: MethodName,
  curve: readonly Trial[],
  outcomes: ReadonlyMap<Trial, Outcome>,
): CurveRow[] {
  const sizes = [...new Set(curve.flatMap(({ size }) => size ?? []))];
  return Object.keys(study.rubric.categories).flatMap((category) =>
    sizes.map((size): CurveRow => {
      const points = curve
        .filter((trial) => trial.size === size)
        .map((trial) => {
          const {
            positions = [],
            labels = [],
            values = [],
          } = outcomes.get(trial)?.verdicts.get(category) ?? {};
          const held = positions.filter((position) => position < trial.test.length).length;
          return {
            labels: positions.length - held,
            heldOut: kappaOf({ human: labels.slice(0, held), system: values.slice(0, held) }),
            training: kappaOf({ human: labels.slice(held), system: values.slice(held) }),
          };
        });
      const training = points.map((point) => point.training);
      const heldOut = points.map((point) => point.heldOut);
      return {
        method,
        category,
        size,
        labels: Math.round(meanOf(points.map((point) => point.labels)) ?? 0),
        trainingKappa: meanOf(training),
        trainingSd: spreadOf(training),
        heldOutKappa: meanOf(heldOut),
        heldOutSd: spreadOf(heldOut),
      };
    }),
  );
}
