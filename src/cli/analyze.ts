import { readLines } from "../files/read-text.ts";
import { writeToStream } from "../files/write-stream.ts";
import { toConllu } from "../language/conllu.ts";
import { loadLanguage } from "../language/load.ts";

export async function runAnalyze(
  path: string,
  flags: { language: string; encoding?: string },
): Promise<void> {
  const analyze = await (await loadLanguage(flags.language)).analyzer();
  async function* blocks(): AsyncGenerator<string> {
    let number = 0;
    for await (const line of readLines(path, flags)) yield toConllu(line, analyze(line), ++number);
  }
  await writeToStream(process.stdout, blocks());
}
