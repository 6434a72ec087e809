import { describe, expect, test } from "vitest";
import { scratchFile, windows1255 } from "../files/scratch.test-support.ts";
import { parseRubric } from "../rubric/parse.ts";
import { describeAccount, type ResponseOptions, readResponses } from "./responses.ts";

const categories = { oxygen: {}, smoke: {}, score: { scale: { min: 0, max: 3, step: 0.5 } } };
const twoItems = parseRubric({
  language: "he",
  categories,
  items: {
    anemia: { prompt: "Why is exercise hard?", categories: ["oxygen", "score"] },
    smoking: { categories: ["oxygen", "smoke"] },
  },
});
const oneItem = parseRubric({
  language: "he",
  categories: { oxygen: {}, points: { scale: { min: 0, max: 3 } } },
  items: { anemia: { categories: ["oxygen", "points"] } },
});
const read = (content: string | Uint8Array, options?: ResponseOptions) =>
  readResponses(scratchFile(content), twoItems, options);
const readOne = (content: string, options?: ResponseOptions) =>
  readResponses(scratchFile(content), oneItem, options);

describe("the same responses from", () => {
  const clean = 'id,item,text,oxygen,score\n007,anemia,"פחות חמצן,\nפחות כוח",1,2.5\n1e5,smoking,NA,0,\n';
  const tabs =
    'id\titem\ttext\toxygen\tscore\r\n007\tanemia\t"פחות חמצן,\nפחות כוח"\t1\t2.5\r\n1e5\tsmoking\tNA\t0\t\r\n';
  test.each([
    ["CSV", clean],
    ["TSV", tabs],
    ["a BOM", `\ufeff${clean}`],
    ["UTF-16", Buffer.from(`\ufeff${tabs}`, "utf16le")],
    ["Windows-1255", windows1255(clean)],
    ["semicolons and decimal commas", tabs.replaceAll("\t", ";").replace("2.5", "2,5")],
    ["a title and empty rows", `Question:,anemia\n\n${clean.replace("\n1e5", "\n,,,,\n\n1e5")}`],
    [
      "other spellings",
      clean.replace(/.*/, " ID ,Question,\u200fStudent Answer,OXYGEN ,Score").replace("smoking", " Smoking"),
    ],
    ["Hebrew headers", clean.replace("id,item,text", "מזהה,שאלה,תשובה")],
    ["the prompt as the item", clean.replace("anemia", "Why is exercise hard?")],
    ["words as labels", clean.replace(",1,", ",כן,").replace(",0,", ",FALSE,")],
    ["a row of averages", `${clean}Average,,,0.5,2.5\n`],
    [
      "JSON Lines",
      '{"id":"007","item":"anemia","text":"פחות חמצן,\\nפחות כוח","oxygen":true,"score":2.5}\n' +
        '{"text":"NA","id":"1e5","item":"smoking","oxygen":0,"score":null}',
    ],
  ])("%s", async (_, content) => {
    expect((await read(content)).responses).toEqual([
      { id: "007", item: "anemia", text: "פחות חמצן,\nפחות כוח", labels: { oxygen: 1, score: 2.5 } },
      { id: "1e5", item: "smoking", text: "NA", labels: { oxygen: 0 } },
    ]);
  });
});

describe("texts and ids", () => {
  test("every answer is kept as typed, blank ones too", async () => {
    const texts = ["NA", "null", "0", "", "-", " <b>שָׁלוֹם</b> ", "=1+1", "Total"];
    const { responses } = await readOne(`id,text\n${texts.map((text, i) => `${i},${text}`).join("\n")}`);
    expect(responses.map(({ text }) => text)).toEqual(texts);
  });

  test("without ids, rows go by their numbers", async () => {
    const { responses } = await readOne("name,text\nNoa,a\n\nYoav,\n");
    expect(responses.map(({ id }) => id)).toEqual(["2", "4"]);
  });

  test("an id that comes twice for one item is kept and reported", async () => {
    const { responses, account } = await read("id,item,text\n7,anemia,a\n7,smoking,b\n7,anemia,c\n");
    expect(responses).toHaveLength(3);
    expect(account.repeatedIds).toEqual({ count: 1, examples: [{ id: "7", item: "anemia", rows: [2, 4] }] });
  });
});

describe("labels", () => {
  test("empty and NA are not labelled, and 0 is", async () => {
    const { responses, account } = await readOne("text,oxygen\na,\nb,0\nc,-\nd,NA\ne,Requires grading\n");
    expect(responses.map(({ labels }) => labels?.oxygen)).toEqual([
      undefined,
      0,
      undefined,
      undefined,
      undefined,
    ]);
    expect(account.notLabelled).toEqual([{ category: "oxygen", count: 3, firstRow: 4 }]);
  });

  test.each([
    ["2,", `row 2, column "oxygen": 2 is not on this category's scale (0 or 1).`],
    [",2.5", `row 2, column "points": 2.5 is not on this category's scale (0 to 3).`],
    [",-1", "-1 is not on"],
    [",yes", '"yes" is not on'],
    ["my private answer,", "a text of 17 characters is not on"],
    ["x,", '"x" could mean present or absent'],
  ])("%j is refused", async (cells, message) => {
    await expect(readOne(`text,oxygen,points\na,${cells}`)).rejects.toThrow(message);
  });

  test("x beside ticks is 0", async () => {
    const { responses } = await readOne("text,oxygen\na,X\nb,V\n");
    expect(responses.map(({ labels }) => labels?.oxygen)).toEqual([0, 1]);
  });

  test("a second rater and a student", async () => {
    expect((await readOne("text,student,oxygen,Oxygen Rater2\na,Noa,1,0")).responses).toEqual([
      {
        id: "2",
        item: "anemia",
        text: "a",
        student: "Noa",
        labels: { oxygen: 1 },
        secondLabels: { oxygen: 0 },
      },
    ]);
  });

  test("when scoring, they are neither checked nor passed through", async () => {
    const { responses } = await readOne("text,oxygen,oxygen\na,7,?!", { labels: false });
    expect(responses).toEqual([{ id: "2", item: "anemia", text: "a" }]);
  });
});

describe("columns", () => {
  test("by option", async () => {
    const options = { columns: { text: "what they wrote", id: "Code" }, item: "smoking" };
    expect((await read("code,text,What they wrote\nk,t,a", options)).responses).toEqual([
      { id: "k", item: "smoking", text: "a", other: { text: "t" } },
    ]);
  });

  test("odd and repeated headers pass through", async () => {
    const [{ other = {} }] = (await readOne("text,__proto__,constructor,note,note\na,1,2,3,4")).responses;
    expect(JSON.stringify(other)).toBe('{"__proto__":"1","constructor":"2","note":"3","note (2)":"4"}');
  });

  test.each([
    [
      "id,text\n1,a",
      { columns: { text: "essay" } },
      'there is no column "essay". The columns are "id", "text".',
    ],
    ["id,words\n1,a", {}, "no column holds the answers"],
    ["n,q,words\n1,anemia,a\n", {}, "no column holds the answers"],
    ["id,text\n1,a", {}, "no column says which item"],
    ["id,text\n1,a", { item: "diet" }, 'The rubric has no item "diet"'],
    ["item,text,Text\nanemia,a,b", {}, "mean the same"],
    ["item,text,oxygen,Oxygen\nanemia,a,1,0", {}, "mean the same"],
    ["item,text\n,a", {}, 'row 2, column "item": the item is missing'],
    [
      "item,text\nconstructor,a",
      {},
      `row 2, column "item": "constructor" is not an item of the rubric. The rubric's items are "anemia", "smoking".`,
    ],
  ])("%j with %j is refused", async (content, options, message) => {
    await expect(read(content, options)).rejects.toThrow(message);
  });
});

describe("a row a student", () => {
  const wide = "id,Anemia,anemia_oxygen,anemia: score,smoking,smoking.oxygen,smoke\ns1,a,1,2,,0,1\n";

  test("is read as several items", async () => {
    expect((await read(wide)).responses).toEqual([
      { id: "s1", student: "s1", item: "anemia", text: "a", labels: { oxygen: 1, score: 2 } },
      { id: "s1", student: "s1", item: "smoking", text: "", labels: { oxygen: 0, smoke: 1 } },
    ]);
  });

  test("one item can be picked", async () => {
    expect((await read(wide, { item: "smoking" })).responses.map(({ item }) => item)).toEqual(["smoking"]);
  });

  test("a shared category must name its item", async () => {
    await expect(read("anemia,smoking,oxygen\na,b,1")).rejects.toThrow('as in "anemia_oxygen"');
  });
});

test("the account in words", async () => {
  const { account } = await read(
    "Quiz\nid,item,answer,oxygen,smoke,class,\n1,anemia,a,NA,1,9b,?\n\n1,anemia,b,1\n,,,,,see me,\n",
  );
  expect(describeAccount({ ...account, source: "graded.csv" })).toEqual([
    "Read 2 responses in 3 rows from graded.csv.",
    'Answers are in "answer"; items in "item"; ids in "id".',
    'Labels: "oxygen", "smoke".',
    'Other columns, not used for scoring: "class".',
    "Columns not read, because they have no header: 7.",
    'Categories with no column: "score".',
    "Skipped 1 row above the header, 1 empty row, 1 row of totals or notes.",
    "Fewer cells than the header, so the rest count as empty: 1 row (first: row 5).",
    'Kept 1 response with a repeated id for one item: "1" in rows 3 and 5.',
    'Not labelled (NA, - or the like): 1 in "oxygen" (first: row 3).',
    `Labels left out, because the row's item does not have the category: 1 in "smoke" (first: row 3).`,
  ]);
});
