/** The values that a category can take: `min`, `min + step`, and so on up to `max`. */
export interface Scale {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The scale of a category that is either present or absent. */
export const BINARY: Scale = { min: 0, max: 1, step: 1 };

const TOLERANCE = 1e-6;

/** How many values a scale has. They are its levels, numbered from 0. */
export function levelCount(scale: Scale): number {
  return Math.round((scale.max - scale.min) / scale.step) + 1;
}

/** The value of a level, without the noise of binary fractions: 0.3, not 0.30000000000000004. */
export function valueAt(scale: Scale, level: number): number {
  const value = scale.min + level * scale.step;
  return Number.isInteger(value) ? value : Number(value.toPrecision(12));
}

/** The level of a value, or undefined if the value is not on the scale. Nothing is rounded. */
export function levelOf(scale: Scale, value: number): number | undefined {
  const position = (value - scale.min) / scale.step;
  const level = Math.abs(Math.round(position));
  return Math.abs(position - level) < TOLERANCE && level < levelCount(scale) ? level : undefined;
}

/** A scale in words, for messages: "0 or 1", "0 to 3", "1 to 6 in steps of 0.5". */
export function describeScale(scale: Scale): string {
  if (levelCount(scale) === 2) return `${scale.min} or ${scale.max}`;
  return `${scale.min} to ${scale.max}${scale.step === 1 ? "" : ` in steps of ${scale.step}`}`;
}
