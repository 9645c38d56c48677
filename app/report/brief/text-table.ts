export interface TextTable {
  head: string[];
  rows: string[][];
  /** Each row's name on its board, where its first cell says more. */
  names?: string[];
  /** The columns that hold figures. */
  numeric: number[];
}

export type Column<T> = [title: string, cell: (candidate: T) => string | null];

/** A row of figures for each candidate, with a dash for one that is unknown. */
export const figuresTable = <T>(
  candidates: readonly T[],
  nameOf: (candidate: T) => string,
  columns: readonly Column<T>[],
): TextTable => ({
  head: ['Candidate', ...columns.map(([title]) => title)],
  rows: candidates.map((each) => [nameOf(each), ...columns.map(([, cell]) => cell(each) ?? '–')]),
  numeric: columns.map((_, index) => index + 1),
});
