import { createHash } from "node:crypto";
import type { Evaluation } from "../evaluation/evaluation.ts";
import { isolated, named } from "./direction.ts";
import { csvLink, jsonLink } from "./downloads.ts";
import { html, Markup } from "./markup.ts";
import { counted } from "./numbers.ts";
import type { Missing, Section, SectionMaker } from "./section.ts";
import { calibration } from "./sections/calibration.ts";
import { confusion } from "./sections/confusion.ts";
import { curves } from "./sections/curves.ts";
import { design } from "./sections/design.ts";
import { disagreements, isWithoutText } from "./sections/disagreements.ts";
import { excluded } from "./sections/excluded.ts";
import { fairness } from "./sections/fairness.ts";
import { figures } from "./sections/figures.ts";
import { holistic } from "./sections/holistic.ts";
import { items } from "./sections/items.ts";
import { methods } from "./sections/methods.ts";
import { quality } from "./sections/quality.ts";
import { raters } from "./sections/raters.ts";
import { review } from "./sections/review.ts";
import { tree } from "./sections/tree.ts";
import { verdict } from "./sections/verdict.ts";
import { STYLE } from "./style.ts";

const SECTIONS: readonly SectionMaker[] = [
  verdict,
  design,
  methods,
  items,
  holistic,
  tree,
  curves,
  figures,
  confusion,
  raters,
  fairness,
  quality,
  calibration,
  review,
  disagreements,
  excluded,
];

/** Allows the one style sheet and nothing else, so that even a slip in escaping could run or send nothing. */
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/**
 * An evaluation as one HTML page that needs no network and no scripts.
 *
 * @example
 * await writeFile("report.html", renderReport(evaluation));
 */
export function renderReport(evaluation: Evaluation): string {
  const made = SECTIONS.flatMap((make) => make(evaluation) ?? []);
  const sections = made.filter((each) => "body" in each);
  const missing = made.filter((each) => "howToGet" in each);
  const { title } = evaluation;
  return html`<!doctype html>
    <html lang="en" dir="ltr">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Evaluation report${title && `: ${isolated(title)}`}</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      ${header(evaluation)}
      <main>${sections.map((section, at) => [
        renderSection(evaluation, section),
        // The verdict keeps the first screen to itself.
        at === 0 && contents(sections.slice(1)),
      ])}</main>
      ${footer(evaluation, missing)}
    </body>
    </html>
  `.toString();
}

function header(evaluation: Evaluation): Markup {
  const { title, items, categories, methods, tables } = evaluation;
  const facts = [
    counted(items.length, "question"),
    counted(categories.length, "category", "categories"),
    `method ${methods[0]}`,
    ...(isWithoutText(evaluation) ? ["made without student text"] : []),
    ...(tables.disagreements.some((row) => row.text !== null) ? ["quotes students' answers"] : []),
  ];
  return html`<header><h1>${title ? named(title) : "Evaluation report"}</h1>
    <p class="aside">Rubricate${title && " evaluation report"} · ${facts.join(" · ")}</p></header>`;
}

function contents(sections: readonly Section[]): Markup {
  return html`<nav aria-label="Contents">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a> `)}</nav>`;
}

function renderSection(evaluation: Evaluation, { id, title, guide, body, tables }: Section): Markup {
  const links = tables
    .filter((name) => evaluation.tables[name].length > 0)
    .map((name) => [" ", csvLink(evaluation, name)]);
  return html`<section id="${id}"><h2>${title}</h2>
    ${guide && html`<p class="guide">${guide}</p>`}
    ${body}
    ${links.length > 0 && html`<p class="downloads">Download${links}</p>`}
  </section>`;
}

function footer(evaluation: Evaluation, missing: readonly Missing[]): Markup {
  return html`<footer>${
    missing.length > 0 &&
    html`<h2>Not in this report</h2>
      <ul>${missing.map(({ title, howToGet }) => html`<li><b>${title}:</b> ${howToGet}</li>`)}</ul>`
  }<p class="downloads">Download the whole evaluation ${jsonLink(evaluation)}</p></footer>`;
}
