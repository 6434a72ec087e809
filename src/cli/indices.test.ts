import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratchFile } from "../files/scratch.test-support.ts";
import { rubricate } from "./command.test-support.ts";

test("indices prints CSV for a table of bare texts, with a dictionary's categories", () => {
  const data = scratchFile("id,text\na,The children were happy because the snow was falling again.\nb,\n");
  const { status, stdout } = rubricate(
    "indices",
    data,
    "--liwc",
    scratchFile("%\n1\tjoy\n%\nhapp*\t1\n", "own.dic"),
  );
  expect(status).toBe(0);
  expect(parse(stdout, { columns: true })).toMatchObject([
    { id: "a", words: "10", misspellings: "0", paragraph_word_overlap: "", liwc_joy: "10" },
    { id: "b", words: "0", liwc_joy: "" },
  ]);
});
