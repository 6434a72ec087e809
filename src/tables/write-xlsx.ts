import { Zip, ZipDeflate } from "fflate";
import { InputError } from "../files/input-error.ts";
import { flatten, inPieces, type Row, type Rows } from "./row.ts";
import { count, place } from "./wording.ts";

const EXCEL = { rows: 1_048_576, columns: 16_384, cellLength: 32_767 };

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

const relations = (...links: [type: string, target: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links
    .map(
      ([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
    )
    .join("")}</Relationships>`;

/** Everything in a workbook but its sheet. Style 1 is the Text format, which keeps 007 whole when it is edited. */
const PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">\
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
<Default Extension="xml" ContentType="application/xml"/>\
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>\
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>\
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
  "_rels/.rels": relations(["officeDocument", "xl/workbook.xml"]),
  "xl/_rels/workbook.xml.rels": relations(["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]),
  "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews>\
<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet xmlns="${MAIN}">\
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>\
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>\
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>\
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>\
<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>\
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>\
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

const SHEET_START = `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">\
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><sheetData>`;

/** Streams a workbook of one sheet. Strings go inline, so that no row has to stay in memory. */
export async function* xlsxChunks(
  target: string,
  columns: readonly string[],
  rows: Rows,
): AsyncGenerator<Uint8Array> {
  if (columns.length > EXCEL.columns) throw tooLarge(target, count(EXCEL.columns, "column"));
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const addPart = (name: string): ZipDeflate => {
    const part = new ZipDeflate(name, { level: 1 });
    // A fixed date gives the same bytes for the same rows.
    part.mtime = new Date(2000, 0, 1);
    zip.add(part);
    return part;
  };
  for (const [name, xml] of Object.entries(PARTS)) addPart(name).push(Buffer.from(XML + xml), true);

  const letters = columns.map((_, index) => columnLetters(index));
  let number = 0;
  const encode = (row: Row): string => {
    if (++number > EXCEL.rows) throw tooLarge(target, count(EXCEL.rows, "row"));
    const cells = columns.map((column, index) => {
      const value = flatten(row[index]);
      if (typeof value === "string" && value.length > EXCEL.cellLength) {
        throw tooLarge(place(target, number, column), `${count(EXCEL.cellLength, "character")} in a cell`);
      }
      return cellXml(letters[index] + number, value);
    });
    return `<row r="${number}">${cells.join("")}</row>`;
  };
  const sheet = addPart("xl/worksheets/sheet1.xml");
  for await (const piece of inPieces(SHEET_START + encode(columns), rows, encode)) {
    sheet.push(Buffer.from(piece));
    yield* ready.splice(0);
  }
  sheet.push(Buffer.from("</sheetData></worksheet>"), true);
  zip.end();
  yield* ready;
}

function tooLarge(where: string, limit: string): InputError {
  return new InputError(`${where}: a workbook cannot hold more than ${limit}. Write CSV or JSON Lines.`);
}

function columnLetters(index: number): string {
  return (
    (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

function cellXml(address: string, value: string | number | boolean): string {
  if (value === "") return "";
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  // Some versions of Excel show a long cell in the Text format as ####.
  const style = value.length <= 255 ? ' s="1"' : "";
  return `<c r="${address}"${style} t="inlineStr"><is><t xml:space="preserve">${escapeText(value)}</t></is></c>`;
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  "\t": "\t",
  "\n": "\n",
};

/** What XML cannot hold is written `_xHHHH_` (ECMA-376, ST_Xstring), and so is the `_` of text that looks so. */
function escapeText(text: string): string {
  return text.replace(
    /[&<>\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[\da-fA-F]{4})/gu,
    (char) => ENTITIES[char] ?? `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}
