import { InputError } from "../../files/input-error.ts";
import { count, quote } from "../../tables/wording.ts";
import { measureAgreement } from "./measure.ts";
import type { Agreement } from "./result.ts";
import type { Side } from "./sample.ts";
import { checkScale } from "./scale.ts";

export type { Agreement } from "./result.ts";

/** A score that was not given is null, undefined or NaN. 0 is a score. */
type ScoreList = ArrayLike<number | null | undefined>;

/** Lists of one length, with an entry for each response. */
export interface Scores {
  readonly human: ScoreList;
  /** An engine's scores, or another person's. They need not be whole. */
  readonly system: ScoreList;
  readonly second?: ScoreList;
  /** Each response's group, by the name of the grouping. */
  readonly groups?: Readonly<Record<string, ArrayLike<string | number | null | undefined>>>;
}

export interface AgreementOptions {
  readonly min: number;
  readonly max: number;
  /** Default 1. */
  readonly step?: number;
  /** Of the bootstrap. Default 0. */
  readonly seed?: number;
}

/**
 * Measures how far a system's scores agree with a person's. See docs/formulas.md.
 *
 * @example
 * const { exact, intervals } = agreement({ human: [0, 1, 2, 2], system: [0.2, 1, 1.4, 2] }, { min: 0, max: 2 });
 */
export function agreement(scores: Scores, options: AgreementOptions): Agreement {
  const scale = checkScale(options);
  const groups = Object.entries(scores.groups ?? {});
  const { length } = scores.human;
  for (const [name, list] of [
    ["system", scores.system] as const,
    ["second", scores.second] as const,
    ...groups,
  ]) {
    if (list === undefined || list.length === length) continue;
    throw new InputError(`${quote(name)} has ${count(list.length, "value")}, but "human" has ${length}.`);
  }
  const place = (row: number, side: Side): string => `${side}[${row - 1}]`;
  const read = (side: Side, at: number): number => {
    const score = scores[side]?.[at] ?? Number.NaN;
    if (Number.isFinite(score) || Number.isNaN(score)) return score;
    throw new InputError(
      `${place(at + 1, side)}: a score must be a finite number, or null if there is none.`,
    );
  };
  const rows = Array.from({ length }, (_, at) => ({
    number: at + 1,
    human: read("human", at),
    system: read("system", at),
    second: read("second", at),
    groups: groups.map(([, names]) => String(names[at] ?? "")),
  }));
  const hasSecond = scores.second !== undefined;
  const groupColumns = groups.map(([name]) => name);
  return measureAgreement(
    { source: "The scores", rows, hasSecond, groupColumns, place },
    scale,
    options.seed ?? 0,
  );
}
