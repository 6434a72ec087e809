import type { Evaluation } from "../evaluation/evaluation.ts";
import type { Content } from "./markup.ts";
import type { TableName } from "./table-rows.ts";

export interface Section {
  /** Its anchor in the page. */
  readonly id: string;
  readonly title: string;
  /** How to read it. */
  readonly guide?: Content;
  readonly body: Content;
  /** The tables that it shows, which it offers as CSV. */
  readonly tables: readonly TableName[];
}

/** Stands for a section that the user could have had. */
export interface Missing {
  readonly title: string;
  readonly howToGet: Content;
}

/** Undefined where the section does not apply. */
export type SectionMaker = (evaluation: Evaluation) => Section | Missing | undefined;
