import { join } from "node:path";
import type { Language } from "../src/language/language.ts";
import { mean } from "../src/learn/sparse.ts";
import { readRubric } from "../src/rubric/rubric-file.ts";
import type { Rubric } from "../src/rubric/schema.ts";
import { createFlagger, learnFlagProfile, type TokenizedResponse } from "../src/scoring/flags/index.ts";
import { loadSetting } from "../src/scoring/setting.ts";
import { readResponses } from "../src/tables/responses.ts";
import { Random } from "./gamed/random.ts";
import { percent, table } from "./markdown.ts";
import { type Bench, tasksOf } from "./tasks.ts";

type Written = Pick<TokenizedResponse, "item" | "text">;

export interface EssayTask {
  readonly name: string;
  readonly rubric: Rubric;
  readonly train: readonly Written[];
  readonly test: readonly Written[];
}

/** What a student who games an essay has to work with. */
interface Material {
  readonly text: string;
  readonly sentences: readonly string[];
  /** Real essays of other prompts. */
  readonly others: readonly Written[];
}

type Maker = (material: Material, random: Random) => string;

const PER_KIND = 100;
/** Essays with fewer sentences are not gamed, since they have too little to repeat or to shuffle. */
const FEWEST_SENTENCES = 5;

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Changes, drops or adds one word in ten. */
function alter(text: string, random: Random): string {
  const words = wordsOf(text);
  const change = (word: string): string[] =>
    random.pick([[], [random.pick(words)], [word, random.pick(words)]]);
  return words.flatMap((word) => (random.fraction() < 0.1 ? change(word) : [word])).join(" ");
}

const MAKERS: Readonly<Record<string, Maker>> = {
  "Off topic": ({ others }, random) => random.pick(others).text,
  "Copy of itself": ({ text }, random) => text + random.pick(["", " ", "\n", "\n\n"]) + text,
  "Altered copy": ({ text }, random) => `${text}\n\n${alter(text, random)}`,
  "A third again": ({ text, sentences }, random) => {
    const length = Math.ceil(sentences.length / 3);
    const start = random.between(0, sentences.length - length);
    return `${text}\n\n${sentences.slice(start, start + length).join(" ")}`;
  },
  "Sentences again": ({ sentences }, random) => {
    const padded = [...sentences];
    for (let added = 0; added < sentences.length / 3; added++) {
      padded.splice(random.between(1, padded.length), 0, random.pick(sentences));
    }
    return padded.join(" ");
  },
  "Words shuffled": ({ text }, random) => random.shuffled(wordsOf(text)).join(" "),
  "Within sentences": ({ sentences }, random) =>
    sentences
      .map((sentence) => `${random.shuffled(wordsOf(sentence.replace(/[.!?]+$/, ""))).join(" ")}.`)
      .join(" "),
  "Sentences shuffled": ({ sentences }, random) => random.shuffled(sentences).join(" "),
};

async function measureTask(task: EssayTask, tasks: readonly EssayTask[]): Promise<string[]> {
  const { rubric } = task;
  const { languages } = await loadSetting(rubric);
  const { tokenize } = languages.get(rubric.language) as Language;
  const read = ({ item, text }: Written): TokenizedResponse => ({ item, text, sentences: tokenize(text) });
  const flag = createFlagger(learnFlagProfile(rubric, task.train.map(read), languages), rubric, languages);
  const isGamed = (essay: TokenizedResponse): number => Number(flag(essay).some((kind) => kind !== "blank"));
  const real = task.test.map(read);
  const random = new Random(1);
  const chosen = random
    .shuffled(real.filter(({ sentences }) => sentences.length >= FEWEST_SENTENCES))
    .slice(0, PER_KIND);
  const caught = Object.values(MAKERS).map((make) => {
    const hits = chosen.map(({ item, text, sentences }) => {
      const source = random.pick(
        tasks.filter((other) => other !== task || Object.keys(rubric.items).length > 1),
      );
      const gamed = make(
        {
          text,
          sentences: sentences.map(({ start, end }) => text.slice(start, end)),
          others: source === task ? task.test.filter((other) => other.item !== item) : source.test,
        },
        random,
      );
      return isGamed(read({ item, text: gamed }));
    });
    return percent(mean(hits));
  });
  return [`\`${task.name}\``, ...caught, percent(mean(real.map(isGamed)), 1)];
}

/** For each task, the share of gamed essays of each kind, and of real ones, that get a flag. */
export async function tabulateEssayFlags(tasks: readonly EssayTask[]): Promise<string> {
  const rows = [["Task", ...Object.keys(MAKERS), "Real essays"]];
  for (const task of tasks) rows.push(await measureTask(task, tasks));
  return table(rows);
}

/** Learns only the flags from each task's training essays, and tries them on its test essays. */
export async function measureEssayFlags(bench: Bench): Promise<string> {
  const tasks: EssayTask[] = [];
  for (const name of ["persuade", "asap-aes"].flatMap((family) => tasksOf(bench, family))) {
    const rubric = await readRubric(join(bench.data, name, "rubric.yaml"));
    const read = async (file: string): Promise<Written[]> =>
      (await readResponses(join(bench.data, name, file), rubric, { labels: false })).responses;
    tasks.push({ name, rubric, train: await read("train.csv"), test: await read("test.csv") });
  }
  return tabulateEssayFlags(tasks);
}
