// The part of the parser that we use. It ships no types.
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: "openTag", listener: (name: string, attributes: () => Record<string, string>) => void): void;
    on(event: "closeTag", listener: (name: string) => void): void;
    on(event: "text", listener: (text: string, decode: Decode) => void): void;
    on(event: "cdata", listener: (text: string) => void): void;
    /** Throws on XML that is not well formed. */
    parse(xml: string): void;
  }
}
