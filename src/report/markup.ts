/** HTML or SVG that is safe as it stands. */
export class Markup {
  readonly #source: string;

  /** Only for markup that this package wrote. Anything else goes through `html`. */
  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

/** Null, undefined and false show as nothing, so that `condition && html` works. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function encode(content: Content): string {
  if (content instanceof Markup) return content.toString();
  if (content === null || content === undefined || content === false) return "";
  if (Array.isArray(content)) return content.map(encode).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Builds HTML or SVG, escaping every value that is not itself markup. Attribute values must be in quotes.
 *
 * @example
 * String(html`<p>${"a < b"}</p>`); // "<p>a &#60; b</p>"
 */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  // The template's own indentation would be a good part of a report's size.
  return new Markup(parts.map((part, at) => part.replace(/\n\s*/g, "\n") + encode(values[at])).join(""));
}
