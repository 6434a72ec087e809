/** Sizes past which a table is refused. Each is far above real use. */
export const TABLE_LIMITS = {
  /** Characters in one cell. A long essay has 30,000. */
  cellLength: 1_000_000,
  /** Bytes in one row of a CSV or TSV file. */
  rowBytes: 4 * 2 ** 20,
  /** As many as Excel has. */
  columns: 16_384,
  /** Bytes of a workbook, packed or unpacked. A workbook is read into memory. */
  workbookBytes: 256 * 2 ** 20,
  /** Rows times columns, up to the last filled cell of each sheet of a workbook. */
  workbookCells: 50_000_000,
} as const;
