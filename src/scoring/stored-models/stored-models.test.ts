import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { loadModel } from "../model-file.ts";
import { score } from "../score.ts";

// Users keep their models, so these files are never made again. They were trained on parts of the examples,
// and `recorded.json` has what each gave when it was written.
const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const recorded = JSON.parse(readFileSync(pathOf("recorded.json"), "utf8"));

test.each(recorded)(
  "$file scores as it did when it was stored",
  async ({ file, response, probabilities }) => {
    const [{ verdicts }] = await score(await loadModel(pathOf(file)), [response]);
    for (const [category, expected] of Object.entries(probabilities)) {
      expect(verdicts[category].probabilities).toEqual(expected.map((value) => expect.closeTo(value, 6)));
    }
  },
);
