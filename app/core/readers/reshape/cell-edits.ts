import { InputError, listOf, plural } from '../../base';
import { labelOfLine, type ReadOptions, shownCell } from '../../model/read-options';
import { quote, type Table, tableOfCells, writtenCellsOf } from '../../tables';
import { noteIf } from '../draft/notes';

/** The table with the user's edits, without the rows that they skip, and under the header that they chose. */
export function applyCellEdits(
  table: Table,
  { edits = [], skip = [], header }: ReadOptions,
): { table: Table; notes: string[] } {
  if (edits.length + skip.length === 0 && header === undefined) return { table, notes: [] };
  const written = writtenCellsOf(table);
  if (header !== undefined && header >= written.lines.length)
    throw new InputError({
      file: table.file,
      problem: `Row ${String(header)} cannot be the header: the table has ${plural(written.lines.length, 'row')}.`,
      remedy: 'Choose the header among the rows above the last.',
      settledBy: 'header',
    });
  const labels = written.lines.map(labelOfLine);
  // A newer file may have moved the row, so its place counts only while its label is the same.
  const find = ({ row = 0, label }: { row?: number; label: string }) =>
    labels[row - 1] === label
      ? row - 1
      : labels.indexOf(label) === labels.lastIndexOf(label)
        ? labels.indexOf(label)
        : -1;
  const lines = written.lines.map((cells) => [...cells]);
  const stale: string[] = [];
  for (const edit of edits) {
    const line = lines[find(edit)];
    const cell = shownCell(line?.[edit.column - 1] ?? '');
    if (!line || cell !== (edit.was ?? cell)) stale.push(edit.label);
    else line[edit.column - 1] = edit.text.trim();
  }
  for (const skipped of skip)
    if (find(skipped) < 0) stale.push(skipped.label);
    else lines[find(skipped)] = [];
  const places = table.stack
    ? []
    : lines.map((_, at) => (at < written.header ? '' : table.placeOf(at - written.header)));
  const result = tableOfCells(
    {
      ...written,
      lines: lines.map((cells) => Array.from(cells, (cell?: string) => cell ?? '')),
      header: header ?? written.header,
    },
    places,
  );
  const notes = noteIf(
    stale.length > 0,
    `An edit or a skip is not applied to ${listOf([...new Set(stale)].map(quote), 4)}: the table has no single such row, or the cell has changed.`,
  );
  return { table: result, notes };
}
