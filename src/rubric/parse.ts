import { InputError } from "../files/input-error.ts";
import { type Rubric, rubricSchema } from "./schema.ts";

export function parseRubric(value: unknown, source = "rubric"): Rubric {
  const parsed = rubricSchema.safeParse(value);
  if (!parsed.success) throw new InputError(`${source}: ${parsed.error.message}`);
  return parsed.data;
}
