#!/usr/bin/env node
import { InputError } from "../files/input-error.ts";
import { createProgram } from "./program.ts";
import { say } from "./terminal.ts";

try {
  await createProgram().parseAsync();
} catch (error) {
  // The reader of a pipe, such as `head`, has all that it wants.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit(0);
  if (!(error instanceof InputError)) throw error;
  say(`error: ${error.message}`);
  process.exitCode = 1;
}
