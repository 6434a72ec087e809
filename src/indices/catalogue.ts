import type { Index, IndexDefinition } from "./definition.ts";
import { CATEGORIES } from "./families/categories.ts";
import { CONNECTIVES } from "./families/connectives.ts";
import { DESCRIPTIVE } from "./families/descriptive.ts";
import { DIVERSITY } from "./families/diversity.ts";
import { MECHANICS } from "./families/mechanics.ts";
import { PATTERNS } from "./families/patterns.ts";
import { READABILITY } from "./families/readability.ts";
import { REFERENTIAL } from "./families/referential.ts";
import { RELEVANCE } from "./families/relevance.ts";
import { RHETORIC } from "./families/rhetoric.ts";
import { SEMANTIC } from "./families/semantic.ts";
import { SITUATION } from "./families/situation.ts";
import { STRUCTURE } from "./families/structure.ts";
import { SYNTAX } from "./families/syntax.ts";
import { VOCABULARY } from "./families/vocabulary.ts";

export { FAMILIES, type Family, type IndexDefinition } from "./definition.ts";

/** Every index, with its need and its measure. Importing this loads no tagger and no data. */
export const CATALOGUE: readonly Index[] = [
  ...DESCRIPTIVE,
  ...DIVERSITY,
  ...REFERENTIAL,
  ...SEMANTIC,
  ...CONNECTIVES,
  ...SITUATION,
  ...SYNTAX,
  ...PATTERNS,
  ...VOCABULARY,
  ...READABILITY,
  ...STRUCTURE,
  ...RELEVANCE,
  ...RHETORIC,
  ...CATEGORIES,
  ...MECHANICS,
];

/** The name, title, definition and family of every index. */
export const INDICES: readonly IndexDefinition[] = CATALOGUE.map(({ name, title, definition, family }) => ({
  name,
  title,
  definition,
  family,
}));
