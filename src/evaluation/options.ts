import { InputError } from "../files/input-error.ts";
import { DEFAULT_METHOD, loadMethod, type MethodName } from "../methods/methods.ts";
import type { Response } from "../rubric/response.ts";
import { checkSeed, type TrainOptions } from "../scoring/learn.ts";
import type { Account } from "../tables/account.ts";
import { DEFAULT_PROTOCOL, PROTOCOL_NAMES, type ProtocolName } from "./protocols/names.ts";

export interface EvaluateOptions extends Omit<TrainOptions, "method"> {
  /** Default: `instrument`. */
  readonly protocol?: ProtocolName;
  /** Several are run on the same folds and compared with the first. Default: `fast`. */
  readonly method?: MethodName | readonly MethodName[];
  /** Default: 5. A `fold` column or `test` overrides it. */
  readonly folds?: number;
  /** The share to hold out, in place of folds. A learning curve's default is 0.25. */
  readonly holdOut?: number;
  /** Default: 1, and 5 for `learning-curve`. */
  readonly repeats?: number;
  /** Responses to judge, in place of folds. */
  readonly test?: readonly Response[];
  /** For `between-items`. Default: each item is tested, on a model of all the others. */
  readonly trainItems?: readonly string[];
  readonly testItems?: readonly string[];
  /** Adds a learning curve to another protocol, so that its advice can say what would help. */
  readonly curve?: boolean;
  /** A learning curve's numbers of training responses. Default: 25, 50, 100 and so on. All of them come last. */
  readonly sizes?: readonly number[];
  /** Columns of the responses' `other` cells that name groups, for fairness. */
  readonly groups?: readonly string[];
  /** Adds every held-out verdict to the result. */
  readonly verdicts?: boolean;
  /** From `readResponses`, so that rows which the reader skipped are accounted for too. */
  readonly accounts?: readonly Account[];
}

/** Options that have been checked, with defaults filled in. */
export interface Settings extends EvaluateOptions {
  readonly protocol: ProtocolName;
  readonly methods: readonly MethodName[];
  readonly repeats: number;
  readonly seed: number;
}

const MOST_FOLDS = 100;
const MOST_REPEATS = 100;
const CURVE_REPEATS = 5;

export async function settle(options: EvaluateOptions): Promise<Settings> {
  const { protocol = DEFAULT_PROTOCOL, seed = 0, folds, holdOut, sizes, threads } = options;
  const { repeats = protocol === "learning-curve" ? CURVE_REPEATS : 1 } = options;
  const methods = [...new Set([options.method ?? DEFAULT_METHOD].flat())];
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const isBetween = protocol === "between-items";
  const hasCurve = protocol === "learning-curve" || options.curve;
  const faults: [isFault: unknown, message: string][] = [
    [
      !PROTOCOL_NAMES.includes(protocol),
      `There is no protocol "${protocol}". The protocols are ${PROTOCOL_NAMES.join(", ")}.`,
    ],
    [methods.length === 0, "Name at least one method."],
    [
      folds !== undefined && !isWithin(folds, 2, MOST_FOLDS),
      `The number of folds must be from 2 to ${MOST_FOLDS}, not ${folds}.`,
    ],
    [
      !isWithin(repeats, 1, MOST_REPEATS),
      `The number of repeats must be from 1 to ${MOST_REPEATS}, not ${repeats}.`,
    ],
    [
      holdOut !== undefined && !(holdOut >= 0.05 && holdOut <= 0.95),
      `The share to hold out must be from 0.05 to 0.95, not ${holdOut}.`,
    ],
    [threads !== undefined && !(threads >= 1), `The number of threads must be at least 1, not ${threads}.`],
    [folds && holdOut, "Give a number of folds or a share to hold out, not both."],
    [
      isBetween && (folds || holdOut),
      "The between-items protocol holds out whole items, and takes no folds or share.",
    ],
    [
      protocol === "learning-curve" && folds,
      "A learning curve has one held-out set. Give its share, not a number of folds.",
    ],
    [
      !isBetween && (options.trainItems || options.testItems),
      "Only the between-items protocol takes items to train or test on.",
    ],
    [sizes && !hasCurve, "Only a learning curve takes sizes."],
    [
      sizes?.some((size) => !isWithin(size, 1, Number.MAX_SAFE_INTEGER)),
      "A learning curve's sizes must be whole numbers above 0.",
    ],
  ];
  for (const [isFault, message] of faults) if (isFault) throw new InputError(message);
  checkSeed(seed);
  for (const method of methods) await loadMethod(method);
  return { ...options, protocol, methods, repeats, seed };
}
