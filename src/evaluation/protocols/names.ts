export const PROTOCOL_NAMES = ["instrument", "item", "between-items", "learning-curve", "holistic"] as const;
export type ProtocolName = (typeof PROTOCOL_NAMES)[number];
export const DEFAULT_PROTOCOL: ProtocolName = "instrument";
