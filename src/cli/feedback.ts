import { checkOutput } from "../files/check-output.ts";
import { readRubric } from "../rubric/rubric-file.ts";
import { feedbackFile } from "../scoring/strategies/feedback-file.ts";
import { describeAccount } from "../tables/responses.ts";
import { count } from "../tables/wording.ts";
import { type TableFlags, toResponseOptions } from "./options.ts";
import { say } from "./terminal.ts";

interface FeedbackFlags extends TableFlags {
  readonly out?: string;
  readonly rubric?: string;
  readonly language?: string;
}

export async function runFeedback(data: string, flags: FeedbackFlags): Promise<void> {
  const { out } = flags;
  if (out !== undefined) await checkOutput(out, [data, flags.rubric]);
  const rubric = flags.rubric === undefined ? undefined : await readRubric(flags.rubric);
  const { account, language, notEssays, silent } = await feedbackFile(data, out ?? process.stdout, {
    ...toResponseOptions(flags),
    rubric,
    language: flags.language,
  });
  say(...describeAccount(account));
  if (!rubric && flags.language === undefined) {
    say(`The language was guessed to be "${language}". If it is not, name it with --language.`);
  }
  say(`Gave feedback on ${count(account.responses - notEssays - silent, "essay")}.`);
  if (notEssays > 0) say(`No feedback on ${count(notEssays, "response")} to items without \`kind: essay\`.`);
  if (silent > 0) {
    say(
      `No message for ${count(silent, "essay")}. Messages are built in for English and Hebrew; a rubric's \`strategies\` key adds others or switches them off.`,
    );
  }
  if (out !== undefined) say(`Wrote the feedback to ${out}.`);
}
