import { decodeXML } from "entities/decode";
import { Parser } from "saxen";

/** What the body of a Word file shows, with its tracked changes accepted. */
export interface WordBody {
  /** Those that have text. */
  readonly paragraphs: readonly string[];
  readonly hasPictures: boolean;
  /** Whether part of it is another file, which Word converts only on opening. */
  readonly hasImports: boolean;
}

/** Deleted text, the old place of moved text, former formatting, and a text box's copy for old readers. */
const UNSHOWN = new Set(["del", "moveFrom", "rPrChange", "pPrChange", "Fallback"]);
const PICTURES = new Set(["drawing", "pict", "object"]);
const CHARACTERS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

function isOn(attributes: Readonly<Record<string, string>>): boolean {
  return !Object.entries(attributes).some(
    ([name, value]) => localName(name) === "val" && /^(?:0|false|off)$/.test(value),
  );
}

/** Reads WordprocessingML (ECMA-376, part 1, section 17). It throws if the XML is broken. */
export function readWordBody(xml: string): WordBody {
  const paragraphs: string[] = [];
  const open: string[] = [];
  const found = { body: false, pictures: false, imports: false };
  // The paragraphs that are open, since one in a text box lies inside another.
  const drafts: { text: string; runsOn: boolean }[] = [];
  let carried = "";
  // Nothing shows while more elements than this are open.
  let hiddenPast = Infinity;
  const write = (text: string): void => {
    const draft = drafts.at(-1);
    if (draft && open.length <= hiddenPast) draft.text += text;
  };

  const parser = new Parser();
  parser.on("openTag", (tag, attributes) => {
    const name = localName(tag);
    const [owner, parent] = [open.at(-2), open.at(-1)];
    open.push(name);
    if (open.length > hiddenPast) return;
    const isRemoved = UNSHOWN.has(name);
    if (name === "p") {
      drafts.push({ text: carried, runsOn: false });
      carried = "";
    } else if (name === "vanish" && owner === "r" && isOn(attributes())) hiddenPast = open.length - 3;
    else if (isRemoved) hiddenPast = open.length - 1;
    else if (parent === "r") write(CHARACTERS.get(name) ?? "");
    // A deleted paragraph mark joins its paragraph to the next.
    if ((name === "del" || name === "moveFrom") && owner === "pPr") drafts[drafts.length - 1].runsOn = true;
    found.body ||= name === "body";
    found.pictures ||= PICTURES.has(name);
    found.imports ||= name === "altChunk";
  });
  parser.on("closeTag", (tag) => {
    const isShown = open.length <= hiddenPast;
    if (open.pop() !== localName(tag)) throw new Error("An element is not closed.");
    if (open.length <= hiddenPast) hiddenPast = Infinity;
    const draft = isShown && localName(tag) === "p" ? drafts.pop() : undefined;
    if (draft?.runsOn) carried = draft.text;
    else if (draft) paragraphs.push(draft.text);
  });
  parser.on("text", (text) => open.at(-1) === "t" && write(decodeXML(text)));
  parser.on("cdata", (text) => open.at(-1) === "t" && write(text));
  parser.parse(xml);
  if (!found.body || open.length > 0) throw new Error("The body is missing or cut short.");
  return {
    paragraphs: [...paragraphs, carried].filter((text) => text.trim() !== ""),
    hasPictures: found.pictures,
    hasImports: found.imports,
  };
}
