import { expect, test } from "vitest";
import { scratchFile } from "../../files/scratch.test-support.ts";
import { type Agreement, agreement } from "./agreement.ts";
import { agreementOfFile } from "./agreement-of-file.ts";

const OPTIONS = { human: "teacher", system: "engine", min: 0, max: 3 };

async function measure(content: string, options: object = {}): Promise<Agreement> {
  return (await agreementOfFile(scratchFile(content), { ...OPTIONS, ...options })).agreement;
}

test("a spreadsheet with a title, semicolons and decimal commas equals its arrays", async () => {
  const content = "Spring exam\n\nTeacher;Engine;Other;Class\n0;0,4;0;a\n1;1,250;;b \n3;2,5;2;\n";
  const scores = {
    human: [0, 1, 3],
    system: [0.4, 1.25, 2.5],
    second: [0, null, 2],
    groups: { Class: ["a", "b", null] },
  };
  expect(await measure(content, { second: "other", groups: ["class"] })).toEqual(agreement(scores, OPTIONS));
});

test("empty and NA scores are left out by their row numbers", async () => {
  const result = await measure("id,teacher,engine\na,0,0\nb,,1\nc,NA,1\nd,2,-\ne,2,2\n");
  expect(result.n).toBe(2);
  expect(result.excluded.map(({ rows }) => rows)).toEqual([[3, 4], [5]]);
});

test("totals below the table are not responses", async () => {
  const result = await measure("id,teacher,engine\na,3,3\nb,2,2\nTotal,5,5\nAverage,2.5,2.5\n");
  expect(result).toMatchObject({ n: 2, excluded: [{ rows: [4, 5] }] });
});

test.each(["total,3,3\nstyle,2,2\ntotal,1,1", "style,2,2\ntotal,3,3\ntotal,1,1"])(
  "a trait named total is kept: %j",
  async (rows) => {
    expect(await measure(`trait,teacher,engine\n${rows}\n`)).toMatchObject({ n: 3, excluded: [] });
  },
);

test.each([
  ["teacher,engine\n1,1\n7,2\n", 'row 3, column "teacher": 7 is not on the scale (0 to 3).'],
  ["teacher,engine\n1,good\n", 'row 2, column "engine": "good" is not a number.'],
  ["teacher,model\n1,1\n", 'there is no column "engine". The columns are "teacher", "model".'],
  ["teacher,engine\n1,\n", "no row has both a human and a system score."],
])("%j is refused", async (content, message) => {
  await expect(measure(content)).rejects.toThrow(message);
});
