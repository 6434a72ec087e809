import { decodeHTMLStrict } from "entities/decode";

/** A stretch of the typed text that shows as something else, or as nothing. */
export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly shows: string;
}

const BLOCKS =
  "address|article|aside|blockquote|body|br|caption|center|dd|div|dl|dt|figcaption|figure|footer|h[1-6]|" +
  "head|header|hr|html|li|main|nav|ol|p|pre|section|table|tbody|tfoot|thead|tr|ul";
const GAPS = "audio|col|colgroup|iframe|img|input|source|td|th|video";
const INLINE =
  "a|abbr|b|bdi|bdo|big|cite|code|del|em|font|i|ins|kbd|label|link|mark|math|meta|mfrac|mi|mn|mo|mrow|" +
  "msub|msup|q|s|small|span|strike|strong|sub|sup|tt|u|var|wbr|[a-z]{1,3}:[a-z]{1,30}";
const HIDDEN = "script|style|title|xml";

// Pupils write `x<y and z>w` and `a<b and c>d`, which a browser would read as tags. Editors write only
// known elements, and give each attribute a value or use a known flag. Nothing in a tag crosses a `<`,
// so a failed match never rereads the text of the next one.
const VALUE = `(?:"[^"<]*"|'[^'<]*'|[^\\s"'<>]+)`;
const ATTRIBUTE = `\\s+(?:[a-z][\\w:.-]*\\s*=\\s*${VALUE}|controls|nowrap|hidden|checked|disabled|data-[\\w-]+)`;
const TAG = `<(/?)(?:(${BLOCKS})|(${GAPS})|(${HIDDEN})|${INLINE})(?:${ATTRIBUTE}){0,50}\\s*/?>`;
const DECLARATION = "<!(?:doctype|\\[)[^<>]*>|<\\?xml[^<>]*>";
const ENTITY = "&(?:#\\d{1,7}|#x[\\da-f]{1,6}|[a-z][a-z\\d]{1,31});";
const INVISIBLE = "[\\u00ad\\u061c\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u2069\\ufeff]";

const MAY_HAVE_MARKUP = new RegExp(`[<&${INVISIBLE.slice(1)}`);
const MARKUP = new RegExp(`${TAG}|${DECLARATION}|<!--|${ENTITY}|${INVISIBLE}+|[\\r\\n]+`, "gi");
const LAYOUT = /<\/p>|<\/div>|<\/li>|<br\s?\/?>/i;
const PREFORMATTED = /<pre[\s>]/i;
const INVISIBLES = new RegExp(INVISIBLE, "g");

/** The tags, comments, entities and invisible characters of a text, in order. */
export function findMarkup(text: string): Replacement[] {
  const found: Replacement[] = [];
  if (!MAY_HAVE_MARKUP.test(text)) return found;
  // Where tags lay the text out, the source's own line breaks show as spaces.
  const lineBreak = LAYOUT.test(text) && !PREFORMATTED.test(text) ? " " : "\n";
  const endOf = closerFinder(text);
  MARKUP.lastIndex = 0;
  for (let match = MARKUP.exec(text); match; match = MARKUP.exec(text)) {
    const [source, slash, block, gap, hidden] = match;
    let shows = "";
    if (source === "<!--" || (hidden && !slash)) {
      const end = endOf(hidden ? `</${hidden.toLowerCase()}>` : "-->", MARKUP.lastIndex);
      if (end === undefined) continue;
      MARKUP.lastIndex = end;
    } else if (block) shows = "\n";
    else if (gap) shows = " ";
    else if (source[0] === "\n" || source[0] === "\r") shows = lineBreak;
    else if (source[0] === "&") shows = decodeHTMLStrict(source).replace(INVISIBLES, "");
    if (shows !== source) found.push({ start: match.index, end: MARKUP.lastIndex, shows });
  }
  return found;
}

/** Remembers which closers are missing, so that a text full of openers is searched once. */
function closerFinder(text: string): (closer: string, from: number) => number | undefined {
  const missing = new Set<string>();
  return (closer, from) => {
    if (missing.has(closer)) return undefined;
    const pattern = new RegExp(closer, "gi");
    pattern.lastIndex = from;
    if (pattern.test(text)) return pattern.lastIndex;
    missing.add(closer);
    return undefined;
  };
}
