import { BLUE, GRID, INK, MUTED, ORANGE } from "./charts/drawing.ts";

const PAGE = `
* { box-sizing: border-box; }
html { color: ${INK}; background: #fff; font: 16px/1.5 system-ui, "Segoe UI", "Noto Sans", Arial, sans-serif;
  -webkit-text-size-adjust: 100%; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1.5rem 3rem; overflow-wrap: break-word; }
h1 { font-size: 1.25rem; margin: 0; }
h2 { font-size: 1.3rem; line-height: 1.25; margin: 0 0 .4rem; }
h3 { font-size: 1rem; margin: 1.4rem 0 .4rem; }
p { margin: .4rem 0; }
a { color: ${BLUE}; }
code { font-size: .9em; background: #f1f3f6; padding: 0 .25em; border-radius: 3px; }
header { border-bottom: 2px solid ${INK}; padding-bottom: .3rem; }
header p { margin-top: 0; }
section, footer { margin-top: 2.5rem; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.1rem; margin-top: 1.2rem; padding: .7rem 0; font-size: .875rem;
  border-block: 1px solid ${GRID}; }
footer { border-top: 1px solid ${GRID}; padding-top: 1rem; font-size: .875rem; }
footer h2 { font-size: 1rem; }
ul, ol { margin: .4rem 0; padding-left: 1.3rem; }
.guide { color: ${MUTED}; max-width: 50rem; margin: .4rem 0 .8rem; font-size: .9375rem; }
.aside, .notes, .downloads { color: ${MUTED}; font-size: .8125rem; font-weight: 400; }
.downloads a { margin-left: .4rem; }
.cards, .facts, .legend, .key { list-style: none; padding: 0; }
.facts { display: flex; flex-wrap: wrap; gap: .6rem 2.5rem; margin: .9rem 0; font-size: .875rem; }
.facts b { display: block; font-size: 1.5rem; line-height: 1.2; }
`;

const VERDICT = `
#verdict { margin-top: 1.3rem; }
#verdict h2 { font-size: 1.9rem; }
#verdict .guide { color: inherit; font-size: 1rem; }
.outlook { border-left: 4px solid ${ORANGE}; padding-left: 1rem; margin-top: 1.2rem; }
.outlook h3 { margin: 0; font-size: 1.1rem; color: ${ORANGE}; }
.outlook.ready { border-color: ${BLUE}; }
.outlook.ready h3 { color: ${BLUE}; }
.case { padding: .5rem 0; }
.case + .case { border-top: 1px solid ${GRID}; }
.advice { margin: .3rem 0 0 3.8rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .6rem 2rem; margin: 0; }
.cards li { display: flex; gap: .7rem; align-items: flex-start; }
.cards div { min-width: 0; }
.cards p { margin: 0; width: fit-content; max-width: 100%; font-size: .875rem; line-height: 1.35; color: ${MUTED}; }
.cards b { margin-right: .3rem; }
.cards .aside { display: inline-block; }
.badge { flex: none; width: 3.1rem; padding: .1rem 0; border-radius: 4px; text-align: center; font-weight: 700; }
`;

const TABLES = `
.scroll { overflow-x: auto; margin: .8rem 0; }
table { border-collapse: collapse; min-width: min(100%, 50rem); font-size: .875rem; line-height: 1.3;
  font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .65rem; text-align: right; border-bottom: 1px solid ${GRID}; }
td { white-space: nowrap; }
thead th { vertical-align: bottom; border-bottom-color: ${INK}; font-weight: 600; }
tbody th { font-weight: 400; }
th bdi { display: inline-block; max-width: 16rem; vertical-align: bottom; }
th:first-child { position: sticky; left: 0; z-index: 1; padding-left: 0; text-align: left; background: #fff; }
.words { text-align: left; white-space: normal; min-width: 9rem; }
td svg { display: block; margin: -.3rem 0 -.3rem auto; max-width: none; }
small { display: block; font-size: .72rem; font-weight: 400; color: ${MUTED}; white-space: nowrap; }
sup { line-height: 0; }
.marked { color: #8a3b00; background: #fdecd2; padding: 0 .25rem; border-radius: 3px; }
.kappas { min-width: 0; }
.kappas td { padding: .25rem .15rem; min-width: 3.8rem; text-align: center; border: 1px solid ${GRID}; line-height: 1.2; }
.kappas small { color: inherit; font-size: .68rem; }
.kappas thead th + th { text-align: center; padding-inline: .15rem; }
.kappas.level td { min-width: 4.6rem; }
.kappas.level thead bdi { max-width: 7rem; padding-inline: .2rem; }
.kappas.upright thead span { display: inline-block; writing-mode: vertical-rl; transform: rotate(180deg); text-align: left; }
.kappas.upright thead bdi { display: inline; }
.kappas.upright thead span { max-height: 11.5rem; line-height: 1.1; }
.kappas thead { position: sticky; top: 0; z-index: 2; background: #fff; box-shadow: 0 1px ${INK}; }
.kappas tbody th bdi { max-width: 9rem; }
.pooled tr { border-top: 3px solid ${INK}; }
.pooled th { font-weight: 700; }
.legend { display: flex; flex-wrap: wrap; gap: 3px; font-size: .8125rem; }
.legend li { padding: .15rem .6rem; }
`;

/** Each band is lighter than the one above, so their order survives any colour blindness, and a grey print. */
const BANDS = `
.band-very-good { background: #123d66; color: #fff; }
.band-good { background: #3574ad; color: #fff; }
.band-moderate { background: #9cc3de; }
.band-fair { background: #fbd590; }
.band-slight { background: #fff1d0; }
.band-poor { background: #fff; box-shadow: inset 0 0 0 2px ${ORANGE}; }
.band-none { background: repeating-linear-gradient(135deg, #fff 0 4px, #e9ecf0 4px 6px); }
`;

const FIGURES = `
svg { max-width: 100%; height: auto; }
figure { margin: 0; min-width: 0; max-width: 100%; display: flex; flex-direction: column; justify-content: flex-end; }
figcaption { font-size: .8125rem; line-height: 1.25; font-weight: 600; text-align: center; padding: 0 0 .2rem 2rem; }
.multiples { display: grid; grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr)); gap: 1rem .6rem; }
.multiples svg { width: 100%; }
.matrices { display: flex; flex-wrap: wrap; gap: 1.2rem 1.4rem; }
.matrices figcaption { width: min-content; min-width: 100%; max-width: 14rem; }
.beside { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem; align-items: flex-start; }
.beside .scroll { margin: 0; }
.beside table { min-width: 0; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.4rem; margin-bottom: .8rem; font-size: .8125rem; }
.key li::before { content: ""; display: inline-block; width: 1.7rem; margin-right: .4rem; vertical-align: middle; }
.held-out::before { border-top: 3px solid ${BLUE}; }
.training::before { border-top: 2px dashed ${ORANGE}; }
.threshold::before { border-top: 2px dotted ${INK}; }
.answer { max-width: 50rem; margin: .5rem 0; padding: .4rem .8rem .5rem; border: 1px solid ${GRID}; border-radius: 5px; }
.answer p { margin: 0; font-size: .875rem; }
h3 .aside { display: block; }
blockquote { margin: .2rem 0 0; white-space: pre-line; }
mark { background: #ffe9a3; color: ${INK}; text-decoration: underline; text-underline-offset: .2em; }
summary { color: ${BLUE}; font-size: .8125rem; cursor: pointer; }
`;

/** A header can stick only within what scrolls: the page if the table fits it, and otherwise the table's box. */
const LONG_GRID = `
@media screen { .scroll:has(.kappas) { max-height: 90vh; } }
@media screen and (min-width: 66rem) { .scroll:has(.kappas) { max-height: none; overflow: visible; } }
`;

const PHONE = `
@media screen and (max-width: 40rem) {
  body { padding: 1rem .9rem 2rem; }
  #verdict h2 { font-size: 1.5rem; }
  .outlook { padding-left: .7rem; }
  .advice { margin-left: 0; }
  th, td { padding-inline: .4rem; }
  th bdi { max-width: 8rem; }
  .multiples { grid-template-columns: 1fr 1fr; }
  /* A shadow at the edge shows that a table goes on, and the white that scrolls with it hides it at the end. */
  .scroll { background: linear-gradient(to left, #fff 60%, #fff0) right / 2.5rem 100% no-repeat local,
    linear-gradient(to left, #0003, #0000) right / .8rem 100% no-repeat scroll; }
}
`;

const PRINT = `
@page { size: A4; margin: 15mm 14mm; @bottom-center { content: counter(page); font: 8pt sans-serif; } }
@media print {
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  nav, .downloads, details { display: none; }
  section, footer { margin-top: 1.8rem; }
  h2, h3, h2 + .guide, .legend, .key { break-after: avoid; }
  h3, tr, figure, footer, .guide, .answer, .cards li, .beside, .facts { break-inside: avoid; }
  .advice, p.notes, .pooled { break-before: avoid; }
  .scroll { overflow: visible; }
  th, td { padding: .25rem .45rem; }
  th:first-child, .kappas thead { position: static; box-shadow: none; }
  th bdi { max-width: 13rem; }
  td svg { width: 8rem; }
  .kappas td { min-width: 3.2rem; }
  .multiples { grid-template-columns: repeat(4, 1fr); }
  .matrices svg, .beside svg { zoom: .85; }
}
`;

export const STYLE: string = [PAGE, VERDICT, TABLES, BANDS, FIGURES, LONG_GRID, PHONE, PRINT].join("");
