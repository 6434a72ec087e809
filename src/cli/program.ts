import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { DEFAULT_METHOD, METHOD_NAMES } from "../methods/methods.ts";
import { addTableOptions, wholeNumber } from "./options.ts";

/** Declares the commands. Each loads its code only when it runs, so that help comes at once. */
export function createProgram(): Command {
  const { version, description } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("rubricate")
    .description(description)
    .version(version)
    .showHelpAfterError("Add --help to see how the command is used.");

  addTableOptions(
    program
      .command("train")
      .description("learn a rubric's categories from graded answers")
      .argument("<data>", "graded answers: CSV, TSV, xlsx or JSON Lines")
      .option("--rubric <file>", "the rubric, in YAML or JSON (default: inferred from the columns)")
      .requiredOption("--out <model>", "the model file to write")
      .addOption(new Option("--method <name>", "how to learn").choices(METHOD_NAMES).default(DEFAULT_METHOD))
      .option("--seed <n>", "the same seed gives the same model", wholeNumber(0), 0)
      .option("--threads <n>", "the most threads to use (default: all cores)", wholeNumber(1))
      .addOption(new Option("--language <tag>", "the language of an inferred rubric").conflicts("rubric")),
  ).action(async (data, options) => (await import("./train.ts")).runTrain(data, options));

  addTableOptions(
    program
      .command("score")
      .description("give each answer its verdicts, a total and feedback")
      .argument("<model>", "a file made by train")
      .argument("<data>", "answers: CSV, TSV, xlsx or JSON Lines")
      .option("--out <file>", "a .csv, .tsv, .xlsx or .jsonl file to write (default: CSV on standard output)")
      .option("--rubric <file>", "in place of the model's rubric: new feedback, weights or items")
      .option("--evidence", "add the words that drove each verdict")
      .option("--text", "add the answer itself (default: in xlsx only)")
      .option("--no-text", "leave the answer out of xlsx too"),
  ).action(async (model, data, options) => (await import("./score.ts")).runScore(model, data, options));

  program
    .command("inspect")
    .description("show how far each category of a model can be trusted")
    .argument("<model>", "a file made by train")
    .option("--json", "print JSON")
    .addOption(new Option("--rubric", "print the model's rubric instead").conflicts("json"))
    .action(async (model, options) => (await import("./inspect.ts")).runInspect(model, options));

  program
    .command("analyze")
    .description("print words, morphemes, base forms and parts of speech as CoNLL-U")
    .argument("<file>", "a text file, with one text on each line")
    .requiredOption("--language <tag>", "such as he, en or ar")
    .option("--encoding <name>", "such as windows-1251 (default: detected)")
    .action(async (file, options) => (await import("./analyze.ts")).runAnalyze(file, options));

  return program;
}
