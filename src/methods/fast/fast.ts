import type { Method } from "../method.ts";
import type { Learner } from "../sparse/recipe.ts";
import { sparseMethod } from "../sparse/sparse-method.ts";

/** For a category that is one idea in a few words: it trusts the features that go with the label. */
const focused: Learner = {
  scope: "bag",
  loss: "hinge",
  cost: 0.4,
  balance: 1,
  epochs: 6,
  evenness: 0.5,
  emphasis: { kinds: { letters: 0.85, opening: 0, item: 2 }, relevance: 1.25, floor: 0, rarity: 0.5 },
};

/** For a signal that is spread over the whole text: close to plain TF-IDF. */
const broad: Learner = {
  scope: "bag",
  loss: "hinge",
  cost: 0.7,
  balance: 1,
  epochs: 4,
  evenness: 1,
  emphasis: {
    kinds: { ordered: 0.5, near: 0.5, opening: 0, item: 6 },
    relevance: 0.3,
    floor: 0.02,
    rarity: 1,
  },
};

/** For an idea that can be worded in many ways, as long as its words stand together. */
const local: Learner = {
  scope: "window",
  rate: 0.25,
  balance: 0.5,
  epochs: 8,
  emphasis: { kinds: { opening: 0.7 }, relevance: 0.25, floor: 0, rarity: 0 },
};

/** The default method. Calibration weighs its three learners for each category, by out-of-fold results. */
export const fast: Method = sparseMethod({ rich: true, learners: [focused, broad, local] });
