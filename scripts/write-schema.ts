import { writeFile } from "node:fs/promises";
import { rubricJsonSchema } from "../src/rubric/json-schema.ts";

await writeFile(
  new URL("../schema/rubric.schema.json", import.meta.url),
  `${JSON.stringify(rubricJsonSchema(), null, 2)}\n`,
);
