export interface TextTable {
  head: string[];
  rows: string[][];
  /** Each row's name on its board, where its first cell says more. */
  names?: string[];
  /** The columns that hold figures. */
  numeric: number[];
}
