import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "./chromium.test-support.ts";
import { HOSTILE, type Sketch, sketchEvaluation } from "./evaluation.test-support.ts";
import { renderReport } from "./report.ts";

/** A4 less the page's margins, in CSS pixels. */
const PRINTED_WIDTH = Math.floor(((210 - 2 * 14) / 25.4) * 96);

const numbered = (name: string, length: number) => Array.from({ length }, (_, at) => `${name}${at + 1}`);
const LARGE: Sketch = {
  items: numbered("chemistry_unit02-question", 43),
  categories: numbered("reaktionsgeschwindigkeit", 26),
  groups: numbered("a school with a long name ", 11),
  scale: { min: 0, max: 60, step: 1 },
  answer: { text: "x".repeat(600) },
};

let browser: Browser;
let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "rubricate-report-"));
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  await rm(folder, { recursive: true });
});

async function open(sketch: Sketch, width = 1280) {
  const path = join(folder, "report.html");
  await writeFile(path, renderReport(sketchEvaluation(sketch)));
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  onTestFinished(() => page.close());
  const requests: string[] = [];
  const complaints: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  const url = pathToFileURL(path).href;
  await page.goto(url);
  return { page, url, requests, complaints };
}

test("hostile text stays text, and the page asks for nothing", async () => {
  const names = [HOSTILE];
  const text = "<img src=x onerror=alert(1) <svg onload=alert(2)> a < b";
  const sketch = { categories: names, items: names, groups: names, words: HOSTILE, answer: { text } };
  const { page, url, requests, complaints } = await open(sketch);
  expect(await page.locator("img, script, [onerror], [onload]").count()).toBe(0);
  expect(await page.title()).toBe(`Evaluation report: ${HOSTILE}`);
  expect(await page.locator("h1").textContent()).toBe(HOSTILE);
  expect(await page.locator("blockquote").textContent()).toBe(text);
  expect(await page.locator("#confusion svg").getAttribute("aria-label")).toContain(HOSTILE);
  expect(requests).toEqual([url]);
  expect(complaints).toEqual([]);
});

test("the policy would stop a script that got in", async () => {
  const { page } = await open({});
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
  });
  expect(await page.title()).not.toBe("ran");
});

test("Hebrew runs right to left, and numbers keep their side of it", async () => {
  const text = "ATP נוצר בנשימה תאית";
  const evidence = ["ATP", "תאית"].map((word) => ({
    text: word,
    start: text.indexOf(word),
    end: text.indexOf(word) + word.length,
    weight: 1,
  }));
  const excluded = [{ reason: "Blank.", category: null, count: 3, ids: ["אחד", "2", "ثلاثة"] }];
  const { page } = await open({ answer: { text, evidence }, tables: { excluded } });
  const lefts = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().left));
  const [first, last] = await lefts("blockquote[lang=he] mark");
  expect(first).toBeGreaterThan(last);
  const ids = await lefts("#excluded td bdi");
  expect(ids).toHaveLength(3);
  expect(ids).toEqual(ids.toSorted((a, b) => a - b));
});

test.each([320, 768, 1060])("43 items do not widen a page of %d pixels", async (width) => {
  const { page } = await open(LARGE, width);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test("the categories' names stay in view down a long kappa table", async () => {
  const { page } = await open(LARGE);
  const table = page.locator(".kappas").first();
  await table.locator("tbody tr").nth(35).scrollIntoViewIfNeeded();
  expect((await table.locator("thead").boundingBox())?.y).toBeCloseTo(0, -1);
});

test("in print nothing is cut off, and the paper is A4", async () => {
  const { page } = await open(LARGE, PRINTED_WIDTH);
  await page.emulateMedia({ media: "print" });
  const tooWide = await page
    .locator("table, svg, blockquote")
    .evaluateAll((all) =>
      all
        .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
        .map((each) => each.closest("section")?.id),
    );
  expect(tooWide).toEqual([]);
  expect(await page.locator("a:visible").count()).toBe(0);
  const pdf = await page.pdf({ preferCSSPageSize: true, pageRanges: "1" });
  expect(pdf.toString("latin1")).toMatch(/MediaBox \[0 0 59[45][.\d]* 84[12]/);
});

test("in grey, each band is clearly lighter than the one above, and its text is legible", async () => {
  const { page } = await open({});
  const colours = await page
    .locator(".legend li")
    .evaluateAll((all) =>
      all.map((each) => [getComputedStyle(each).backgroundColor, getComputedStyle(each).color]),
    );
  // Relative luminance and contrast as in WCAG 2.
  const luminance = (colour: string) => {
    const [red, green, blue] = (colour.match(/\d+/g) ?? []).map(
      (part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  expect(colours).toHaveLength(6);
  for (const [at, [back, fore]] of colours.entries()) {
    const ratio = luminance(back) / luminance(fore);
    expect(Math.max(ratio, 1 / ratio)).toBeGreaterThan(4.5);
    if (at > 0) expect(luminance(back) / luminance(colours[at - 1][0])).toBeGreaterThan(1.1);
  }
});

test("a download of several megabytes arrives whole", async () => {
  const sketch = { answer: { text: "חמצן ".repeat(250_000) } };
  const { page } = await open(sketch);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("evaluation.json").click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toEqual(sketchEvaluation(sketch));
});
