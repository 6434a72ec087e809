import type { Language, Span } from "../../language/language.ts";
import type { Setting } from "../../methods/method.ts";
import { languageOf, policyOf } from "../../rubric/rubric.ts";
import type { Rubric } from "../../rubric/schema.ts";
import type { MessageName } from "../../rubric/strategy-messages.ts";
import { hasCues } from "./cues.ts";
import { createDrafter, type EssayReading } from "./draft.ts";
import { fill, templateOf } from "./messages/templates.ts";
import { type IndexPull, weighStrategies } from "./pulls.ts";
import { type StrategyName, WEAKNESSES, type Weakness } from "./weaknesses.ts";

export { STRATEGY_NAMES, type StrategyName } from "./weaknesses.ts";

/** A writing strategy to try, and the place in the essay where. */
export interface StrategyPoint extends Span {
  readonly strategy: StrategyName;
  readonly text: string;
}

export type Strategist = (reading: EssayReading, pulls?: readonly IndexPull[]) => StrategyPoint[];

/**
 * Makes the function that picks an essay's most useful strategies, each at most once. Only the text decides
 * what is true; `pulls`, the indices that moved its score, decide what comes first.
 *
 * @example
 * const english = await loadLanguage("en");
 * const advise = createStrategist(rubric, "homework", english);
 * advise({ text, sentences: english.tokenize(text) }); // [{ strategy: "ideas", text: "…", start, end }]
 */
export function createStrategist(rubric: Rubric, item: string, language: Language): Strategist {
  const { prompt } = rubric.items[item];
  const { limit } = policyOf(rubric, item);
  const draftOf = createDrafter(language, prompt);
  const usable = (Object.keys(WEAKNESSES) as MessageName[]).flatMap((name) => {
    const template = templateOf(rubric, item, name);
    const weakness = WEAKNESSES[name];
    return template && (weakness.isNeutral || hasCues(language)) ? [{ template, ...weakness }] : [];
  });

  return (reading: EssayReading, pulls: readonly IndexPull[] = []): StrategyPoint[] => {
    const draft = limit > 0 && usable.length > 0 ? draftOf(reading) : undefined;
    if (!draft) return [];
    const harms = weighStrategies(pulls);
    const harmOf = ({ strategy }: Weakness): number => harms.get(strategy) ?? 0;
    const ranked = [...usable].sort((a, b) => Math.max(0, harmOf(b)) - Math.max(0, harmOf(a)));
    const points: StrategyPoint[] = [];
    const raise = ({ strategy, check, template }: (typeof usable)[number]): void => {
      if (points.length >= limit || points.some((point) => point.strategy === strategy)) return;
      const place = check(draft);
      if (place) points.push({ strategy, text: fill(template, place), start: place.start, end: place.end });
    };
    // Saying more is no cure for a fault, but it leads where a lack of ideas lowered the score.
    for (const weakness of ranked) {
      if (!weakness.isMild || (weakness.strategy === "ideas" && harmOf(weakness) > 0)) raise(weakness);
    }
    for (const weakness of usable) {
      const isStrength = weakness.strategy === "ideas" && harmOf(weakness) < 0;
      if (weakness.isMild && points.length === 0 && !isStrength) raise(weakness);
    }
    return points;
  };
}

/** One for each essay item. */
export function createStrategists({ rubric, languages }: Setting): Map<string, Strategist> {
  const strategists = new Map<string, Strategist>();
  for (const [item, { kind }] of Object.entries(rubric.items)) {
    const language = languages.get(languageOf(rubric, item)) as Language;
    if (kind === "essay") strategists.set(item, createStrategist(rubric, item, language));
  }
  return strategists;
}
