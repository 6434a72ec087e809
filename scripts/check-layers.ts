import { readdirSync, readFileSync } from "node:fs";
import { findViolations } from "./layers.ts";

const root = new URL("../src/", import.meta.url);
const files = readdirSync(root, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path) && !/\.(test|test-support|browser)\.ts$/.test(path));
const violations = files.flatMap((path) => findViolations(path, readFileSync(new URL(path, root), "utf8")));
console.log(violations.join("\n") || `The imports of ${files.length} files all point down.`);
process.exitCode = violations.length > 0 ? 1 : 0;
