export { FAMILIES, type Family, INDICES, type IndexDefinition } from "./catalogue.ts";
export { unwrap } from "./essay/unwrap.ts";
export { createIndexer, type Indexer, type IndexerOptions } from "./indexer.ts";
export { type LiwcDictionary, parseLiwc, readLiwc } from "./liwc.ts";
export { fitSemanticSpace } from "./space/fit.ts";
export { type SemanticSpace, semanticSpaceSchema } from "./space/semantic-space.ts";
