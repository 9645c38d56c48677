import { InputError, type InputFault, plural, printable } from '../../base';
import type { TablePreview } from '../../model/board';
import { type ReadOptions, shownCell } from '../../model/read-options';
import { cellText, type Column, type Table, titleKey, type WrittenCells, writtenCellsOf } from '../../tables';
import { GradeQuestion, withoutGrades } from './grade';
import { uniqueTitles } from './mapping';
import type { Columns } from './roles';

const SAMPLE_ROWS = 5;
const MOST_CELLS = 50_000;

/** A table was found, and other choices about it might make it readable. */
export class TableError extends InputError {
  constructor(
    fault: InputFault,
    readonly table: TablePreview,
  ) {
    super(fault);
  }
}

export const labelOf = ({ label = '', rows }: Table, index: number): string =>
  `${printable(label).slice(0, 60) || `Table ${String(index + 1)}`} (${plural(rows.length, 'row')})`;

/** What is known of a table before its cells are read. */
export function previewOf(
  tables: Table[],
  table: Table,
  columns: Record<string, Column>,
  options: ReadOptions,
): TablePreview {
  const header = uniqueTitles(table.header);
  return {
    signature: table.header.map(titleKey).join('|'),
    tables: tables.map(labelOf),
    table: tables.indexOf(table) + 1,
    header,
    sample: table.rows
      .slice(0, SAMPLE_ROWS)
      .map((row) => header.map((_, at) => shownCell(cellText(row[at] ?? null)))),
    columns: Object.fromEntries([
      ...Object.entries(options.columns ?? {}).filter(
        ([role, title]) => role.includes(':') && title !== null,
      ),
      ...Object.entries(columns).map(([role, { index, title }]) => [role, header[index ?? -1] ?? title]),
    ] as [string, string][]),
    unit: options.unit ?? null,
    spread: options.spread ?? null,
    lowerIsBetter: options.lowerIsBetter ?? false,
  };
}

/** A table's cells for the user to fix; of a large table, only the start. */
export function editableCells(table: Table): { cells: WrittenCells; whole: boolean } {
  const most = Math.ceil(MOST_CELLS / Math.max(1, table.header.length));
  const cells = writtenCellsOf(table, most);
  const lines = cells.lines.map((line) => line.map(shownCell));
  return {
    cells: { ...cells, lines },
    whole: table.rows.length <= most && lines.join() === cells.lines.join(),
  };
}

/** The error with its table's preview, in which the user can answer it. */
export function refusedTable(
  error: InputError,
  tables: Table[],
  table: Table,
  columns: Columns,
  options: ReadOptions,
): TableError {
  const shown = error instanceof GradeQuestion ? withoutGrades(columns) : columns;
  return new TableError(error.fault, previewOf(tables, table, shown, options));
}
