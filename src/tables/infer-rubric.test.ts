import { expect, test } from "vitest";
import { scratchFile } from "../files/scratch.test-support.ts";
import { guessLanguage } from "./guess-language.ts";
import { explainInference, inferRubric } from "./infer-rubric.ts";
import { describeAccount, readResponses } from "./responses.ts";

const table = (header: string, row: (i: number) => string): string =>
  scratchFile(`${header}\n${Array.from({ length: 20 }, (_, i) => row(i)).join("\n")}`);

test("categories, scales, items and language", async () => {
  const path = table("item,text,oxygen,smoke,score,score_rater2", (i) =>
    i % 2 ? `anemia,פחות ATP בתאים,כן,,${(i % 5) / 2},3` : `smoking,העשן מזיק,לא,${i % 4 ? 1 : 0},NA,`,
  );
  const rubric = await inferRubric(path);
  expect(rubric.language).toBe("he");
  expect(rubric.categories).toEqual({
    oxygen: {},
    smoke: {},
    score: { scale: { min: 0, max: 3, step: 0.5 } },
  });
  expect(rubric.items.anemia.categories).toEqual(["oxygen", "score"]);
  expect(rubric.items.smoking.categories).toEqual(["oxygen", "smoke"]);
  expect((await readResponses(path, rubric)).responses).toHaveLength(20);
  expect((await inferRubric(path, { language: "yi" })).language).toBe("yi");
});

test("columns about the student are left out, and named", async () => {
  const about = [
    "fold",
    "Class",
    "age",
    "Grade level",
    "grade",
    "מגדר",
    "schoolId",
    "english_learner",
    "total",
  ];
  const path = table(
    `id,student,text,oxygen,Timestamp,serial,${about}`,
    (i) => `${i},${i % 3},a,${i % 2},2024-03-01,${i},${about.map(() => 1 + (i % 2))}`,
  );
  const { rubric, leftOut } = await explainInference(path);
  expect(Object.keys(rubric.categories)).toEqual(["oxygen"]);
  expect(Object.keys(rubric.items)).toEqual(["question"]);
  expect(leftOut.map(({ column }) => column).sort()).toEqual([...about, "serial"].sort());
});

test.each(["l", "11", "0.1"])("the slip %j in a column of labels is an error", async (slip) => {
  const path = table("text,oxygen,other", (i) => `a,${i === 7 ? slip : i % 2},1`);
  await expect(inferRubric(path)).rejects.toThrow(
    `row 9, column "oxygen": "${slip}" is unlike this column's other labels (0 or 1).`,
  );
});

test.each(["Total", "סה״כ", "total_score"])("%s beside its parts is not counted again", async (total) => {
  const { rubric, leftOut } = await explainInference(
    table(`text,${total},a,b`, (i) => `a,${1 + (i % 2)},1,${i % 2}`),
  );
  expect(Object.keys(rubric.categories)).toEqual(["a", "b"]);
  expect(leftOut).toEqual([{ column: total, reason: "the total is computed from the categories" }]);
});

test.each([
  ["text,Total", "holistic_total"],
  ["q1,q1_total", "holistic_total"],
  ["תשובה,סה״כ", "סה״כ"],
])("a total that stands alone is learned: %s", async (header, category) => {
  const path = table(header, (i) => `a,${i % 4}`);
  const rubric = await inferRubric(path);
  expect(rubric.categories).toEqual({ [category]: { scale: { min: 0, max: 3, step: 1 } } });
  expect((await readResponses(path, rubric)).responses[2].labels).toEqual({ [category]: 2 });
});

test("a column of ticks and empty cells is pointed out", async () => {
  const path = table("text,ticked,full", (i) => `a,${i % 2 ? "✓" : ""},${i === 3 ? "" : i % 2}`);
  const { account } = await readResponses(path, await inferRubric(path));
  expect(describeAccount(account).at(-1)).toContain('Only 1 or nothing in "ticked". An empty cell');
});

test("a rare top mark is no slip", async () => {
  const rubric = await inferRubric(table("text,score", (i) => `a,${i === 7 ? 3 : i % 3}`));
  expect(rubric.categories.score.scale).toEqual({ min: 0, max: 3, step: 1 });
});

test("a row a student", async () => {
  const path = table("name,q1,q1_oxygen,q2,q2: oxygen,q2.smoke", (i) => `Noa,a,${i % 2},b,1,0`);
  const rubric = await inferRubric(path);
  expect(rubric.items.q1.categories).toEqual(["oxygen"]);
  expect(rubric.items.q2.categories).toEqual(["oxygen", "smoke"]);
  expect((await readResponses(path, rubric)).responses[1].labels).toEqual({ oxygen: 1, smoke: 0 });
});

test("an item in another script has its own language", async () => {
  const path = table("item,text,oxygen", (i) =>
    i % 2
      ? "a,פחות חמצן מגיע לתאים ולכן נוצרת בהם פחות אנרגיה,1"
      : "b,There is less oxygen in the blood of the person,0",
  );
  const { language, items } = await inferRubric(path);
  expect([items.a.language ?? language, items.b.language ?? language]).toEqual(["he", "en"]);
});

test.each([
  ["id,text,note\n1,a,b", "no column holds labels"],
  ["id,text,oxygen\n", "no rows below the header"],
  ["text,oxygen\n12,1\n7,0", "--language"],
  ["id,words,oxygen\n1,a,1", "no column holds the answers"],
  ["item,text,oxygen\n__proto__,a,1", 'an item cannot be called "__proto__"'],
])("%j is refused", async (content, message) => {
  await expect(inferRubric(scratchFile(content))).rejects.toThrow(message);
});

test.each([
  ["en", "Less oxygen reaches the cells, so they make less energy."],
  ["de", "Die Teilchen bewegen sich schneller und stoßen häufiger zusammen, weil die Temperatur steigt."],
  ["ar", "يصل أكسجين أقل إلى الخلايا ولذلك تنتج طاقة أقل في الجسم"],
  ["tr", "Hücrelere daha az oksijen ulaşır ve bu yüzden daha az enerji üretilir."],
  ["zh", "到达细胞的氧气减少，所以产生的能量也减少。"],
  [undefined, "12 + 7"],
])("guesses %s", async (tag, text) => expect(await guessLanguage(text)).toBe(tag));

test.each([
  ["tr", "Hücrelere daha az oksijen ulaşır ve bu yüzden çabuk yorulur.\n"],
  ["de", "Die Teilchen bewegen sich schneller und stoßen häufiger zusammen.\n"],
  ["es", "Llega menos oxígeno a las células y por eso se cansa.\n"],
  ["en", "Less oxygen reaches the cells.\n"],
])("a class that writes alike is still %s", async (tag, text) => {
  expect(await guessLanguage(text.repeat(40))).toBe(tag);
});

test("an item whose answers are mostly long is an essay", async () => {
  const long = "The town should build a park. ".repeat(30);
  const path = scratchFile(
    `item,text,score\nq,${long},1\nq,${long},2\nq,No.,3\nr,${long},1\nr,It melts.,2\nr,No.,3\n`,
  );
  expect(Object.values((await inferRubric(path)).items).map(({ kind }) => kind)).toEqual(["essay", "answer"]);
});
