import { InputError, type ReadChoice } from '../base';
import { withoutMarks, withoutTicks } from './marks';

export type Cell = string | number | boolean | null;
export type DecimalMark = '.' | ',';
export type DayOrder = 'day-first' | 'month-first';

export interface Table {
  file: string;
  /** The sheet's name, or the heading above the table. */
  label?: string;
  /** What the user says, in place of what the cells suggest. */
  decimal?: DecimalMark;
  dayOrder?: DayOrder;
  /** As written, trimmed. */
  header: string[];
  rows: Cell[][];
  /** Where a row is in the file: "line 4", "record 4". */
  placeOf: (row: number) => string;
  /** What separated the cells, which hints at the decimal mark; null where the file has its own structure. */
  delimiter: string | null;
  /** Lines above or below the table that are not part of it. */
  asides: string[];
  /** The notes under it, nearest first. The cells keep their marks. */
  footnotes?: { mark: string; text: string }[];
  /** Its columns were rows in the file. */
  swapped?: true;
  /** The cells of the lines above the header, one of which may be part of it. */
  above?: string[][];
  /** Where the rows are really several tables, one under another: each of them, labelled by its title. */
  stack?: Table[];
  /** Why its rows cannot be trusted. That stops this table, and not the others in its file. */
  fault?: InputError;
}

export interface Column {
  table: Table;
  /** Where it is in the header; a column that a format derives has no place there. */
  index?: number;
  title: string;
  cells: Cell[];
  /** If set, a cell that cannot be read is reported here and is unknown. */
  onDoubt?: (error: InputError, row: number) => void;
}

/** A title without its letter case or punctuation: "Pass_Rate (%)" and "passRate %" are both "pass rate %". */
export const titleKey = (title: string): string =>
  title
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\+\s?\/?\s?[-−]/g, '±')
    .replace(/[%±$#]/g, ' $& ')
    .replace(/[^\p{L}\p{N}%±$#@]+/gu, ' ')
    .trim();

export const columnAt = (table: Table, index: number): Column => ({
  table,
  index,
  title: table.header[index] ?? '',
  cells: table.rows.map((row) => row[index] ?? null),
});

export function columnNamed(table: Table, title: string): Column | undefined {
  const index = table.header.map(titleKey).indexOf(titleKey(title));
  return index < 0 ? undefined : columnAt(table, index);
}

/** Some of a table's rows, which keep their places in the file. */
export const withRows = (table: Table, rows: number[]): Table => ({
  ...table,
  rows: rows.map((row) => table.rows[row] ?? []),
  placeOf: (row) => table.placeOf(rows[row] ?? row),
});

export const cellText = (cell: Cell): string => (cell === null ? '' : String(cell).trim());

const BLANK = /^(|[-–—−?~./\\]+|#?n\/?a|n\.a\.|nan|null|none|nil|unknown|tbd|<na>|\\n)$/i;
export const isBlank = (cell: Cell): boolean => BLANK.test(cellText(cell));

const NOT_RUN =
  /^([x×✗✘❌]\ufe0f?|n\/?r|pending|tba|wip|(coming )?soon|un(tested|reported|available)|not (yet )?(run|tested|reported|evaluated|available|published|disclosed))$/iu;
/** An "x" is a yes among flags and a cross is a failure among outcomes, but among figures both are gaps. */
export const isNoFigure = (cell: Cell): boolean => isBlank(cell) || NOT_RUN.test(cellText(cell));

export const quote = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

/** Makes an error about a cell. `problem` continues a sentence that starts with the cell: '"x" is not a number.' */
export function cellError(
  column: Column,
  row: number,
  problem: string,
  remedy: string,
  settledBy?: ReadChoice,
): InputError {
  return new InputError({
    file: column.table.file,
    place: `${column.table.placeOf(row)}, ${column.table.swapped ? 'row' : 'column'} ${quote(column.title)}`,
    problem: `${quote(cellText(column.cells[row] ?? null))} ${problem}`,
    remedy,
    settledBy,
  });
}

/** Reads every cell that is not blank. A missing column reads as no cells at all. */
export function readCells<T>(
  column: Column | undefined,
  read: (text: string, row: number, column: Column) => T,
): (T | null)[] {
  if (!column) return [];
  return column.cells.map((cell, row) => {
    try {
      return isBlank(cell) ? null : read(cellText(cell), row, column);
    } catch (error) {
      if (!column.onDoubt || !(error instanceof InputError)) throw error;
      column.onDoubt(error, row);
      return null;
    }
  });
}

/** "None" and "unknown" are blank among numbers, but may be a name or a setting. */
export const readTexts = (column: Column | undefined): (string | null)[] =>
  column?.cells
    .map((cell) => withoutTicks(withoutMarks(cellText(cell))))
    .map((text) => (/^([-–—?~]*|n\/a|nan|null)$/i.test(text) ? null : text)) ?? [];
