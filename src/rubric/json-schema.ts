import * as z from "zod";
import { rubricSchema } from "./schema.ts";

/** The JSON Schema of a rubric file, in the draft that editors support best. */
export function rubricJsonSchema(): object {
  return z.toJSONSchema(rubricSchema, { io: "input", target: "draft-7" });
}
