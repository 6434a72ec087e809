import type { CategoryRow, DisagreementRow, Evaluation, Tables } from "../evaluation/evaluation.ts";
import { BINARY, type Scale } from "../rubric/scale.ts";

/** Tries to leave an element, both kinds of attribute, the title and the style sheet, and to run as a formula. */
export const HOSTILE = `=1+1"'></title></style></svg><img src=x onerror=alert(1)><script>alert(2)</script>&amp;`;

export interface Sketch {
  readonly categories?: readonly string[];
  readonly items?: readonly string[];
  readonly groups?: readonly string[];
  readonly scale?: Scale;
  /** The title, the design, and every description, reason, advice and id. */
  readonly words?: string;
  readonly answer?: Partial<DisagreementRow>;
  readonly tables?: Partial<Tables>;
}

export const FIGURES: Omit<CategoryRow, "category"> = {
  ...{ method: "fast", n: 120, humanMean: 0.4, systemMean: 0.38, sd: 0.02, band: "good", reason: null },
  ...{ qwk: 0.72, low: 0.55, high: 0.84, kappa: 0.7, linearKappa: 0.71, exact: 0.87, adjacent: 1 },
  ...{ r: 0.73, r2: 0.45, rmse: 0.36, smd: -0.04, precision: 0.85, recall: 0.8, f1: 0.82 },
};

/** An invented evaluation with rows in every table. Its figures are not meant to add up. */
export function sketchEvaluation(sketch: Sketch = {}): Evaluation {
  const { categories = ["oxygen", "energy"], items = ["anemia", "smoking"], groups = ["a", "b"] } = sketch;
  const { scale = BINARY, words = "Some words." } = sketch;
  const method = "fast" as const;
  const interval = { low: 0.55, high: 0.84 };
  const each = categories.map((category) => ({ method, category }));
  const tables: Tables = {
    summary: (["fast", "svm"] as const).map((name) => ({
      method: name,
      kappa: 0.72,
      ...interval,
      itemKappa: 0.7,
      goodShare: 1,
      calibrationError: 0.02,
    })),
    comparisons: [null, ...categories].map((category) => ({
      method: "svm",
      against: method,
      category,
      difference: -0.05,
      low: -0.09,
      high: -0.01,
    })),
    readiness: each.map((of) => ({
      ...of,
      kappa: 0.72,
      ...interval,
      band: "good",
      outlook: "ready",
      moreLabels: null,
      advice: words,
    })),
    categories: each.map((of) => ({ ...FIGURES, ...of })),
    intervals: each.flatMap((of) =>
      (
        [
          "qwk",
          "kappa",
          "linearKappa",
          "exact",
          "adjacent",
          "smd",
          "precision",
          "recall",
          "f1",
          "r",
          "r2",
          "rmse",
        ] as const
      ).map((figure) => ({ ...of, figure, value: FIGURES[figure], ...interval })),
    ),
    items: items.flatMap((item) => each.map((of) => ({ ...FIGURES, ...of, item }))),
    curves: each.flatMap((of) =>
      [50, 100, 200].map((size) => ({
        ...of,
        size,
        labels: size,
        trainingKappa: 0.98,
        trainingSd: 0.05,
        heldOutKappa: 0.8 - 20 / size,
        heldOutSd: 0.04,
      })),
    ),
    tree: [
      {
        node: 1,
        parent: null,
        branch: null,
        lowest: 0,
        highest: 1,
        indices: [{ index: "words", threshold: 250 }],
      },
      { node: 2, parent: 1, branch: "shorter" as const, lowest: 0, highest: 0, indices: [] },
      { node: 3, parent: 1, branch: "longer" as const, lowest: 1, highest: 1, indices: [] },
    ].map((pile) => ({ method, category: categories[0], count: 60, ...pile })),
    holistic: [null, ...items].map((item) => ({
      ...{ method, item, n: 120, difference: 0.04, low: -0.01, high: 0.09, composedF1: 0.5, holisticF1: 0.4 },
      ...{ composedLinearKappa: 0.7, holisticLinearKappa: 0.6, composedQwk: 0.84, holisticQwk: 0.8 },
    })),
    confusion: each.flatMap((of) => [
      { ...of, human: scale.min, system: scale.min, count: 70 },
      { ...of, human: scale.min, system: scale.max, count: 9 },
      { ...of, human: scale.max, system: scale.max, count: 41 },
    ]),
    raters: each.map((of) => ({
      ...of,
      n: 60,
      humanKappa: 0.8,
      humanExact: 0.9,
      humanR: 0.81,
      systemKappa: 0.72,
      degradation: -0.08,
      prmse: 0.7,
    })),
    groups: each.flatMap((of) =>
      groups.map((group) => ({ ...of, by: groups[0], group, n: 60, kappa: 0.7, dsm: 0.02, reason: words })),
    ),
    fairness: each.map((of) => ({
      ...of,
      by: groups[0],
      osa: 0.001,
      osaP: 0.4,
      osd: 0.002,
      osdP: 0.3,
      csd: 0,
      csdP: 0.5,
    })),
    quality: [{ method, quality: "middle", n: 80, kappa: 0.6, exact: 0.8, tooHigh: 0.12, tooLow: 0.08 }],
    calibration: [{ method, from: 0.9, to: 1, n: 200, confidence: 0.97, accuracy: 0.95 }],
    review: [0, 0.1, 0.2].map((share) => ({ method, share, kappa: 0.72 + share })),
    disagreements: [
      {
        ...each[0],
        id: words,
        item: items[0],
        label: 0,
        value: 1,
        confidence: 0.96,
        text: "Less oxygen.",
        evidence: [],
        ...sketch.answer,
      },
    ],
    excluded: [{ reason: words, category: categories[0], count: 3, ids: [words] }],
    ...sketch.tables,
  };
  return {
    version: 1,
    kappa: 0.72,
    protocol: "instrument",
    methods: [method, "svm"],
    split: { kind: "folds", folds: 5 },
    repeats: 2,
    seed: 0,
    design: words,
    title: words,
    responses: { given: 243, judged: 240 },
    readyKappa: 0.61,
    categories: categories.map((name) => ({ name, description: words, scale })),
    items: items.map((name) => ({ name, language: "he" })),
    tables,
  };
}
