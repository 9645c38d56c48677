// Only a doubt about a score stops a table. Any other cell that cannot be read is unknown, with a note.
import { InputError, plural } from '../../base';
import {
  type Cell,
  cellText,
  type Column,
  columnAt,
  isBlank,
  isNoFigure,
  quote,
  readCounts,
  readDays,
  readFigures,
  readFlags,
  readIntervals,
  type Table,
  titleKey,
  withoutMarks,
} from '../../tables';
import { readDollarCosts } from '../draft/currency';
import { listingNote } from '../draft/notes';
import { readAttempts } from './labels';
import { holdsRatios } from './results';
import type { Columns, Role } from './roles';

type Reader = (column: Column) => unknown;

const OF_ANY_ROW: [Role, Reader][] = [
  ['cost', readDollarCosts],
  ['costPerTask', readDollarCosts],
  ['totalCost', readDollarCosts],
  ['date', readDays],
  ['released', readDays],
  ['verified', readFlags],
  ['openWeights', readFlags],
  ['attempts', readAttempts],
  ['runs', readCounts],
];
const OF_MODELS: [Role, Reader][] = [
  ['interval', readIntervals],
  ['standardError', readIntervals],
  ['low', readFigures],
  ['high', readFigures],
];
/** Where there is no score, it is worked out from these. */
const BESIDE_A_SCORE: [Role, Reader][] = [
  ['tasks', readCounts],
  ['passes', (column) => (holdsRatios(column) ? readFigures(column) : readCounts(column))],
];

/** A note on what is left unknown, and why. */
export const unknownNote = (what: string, { fault }: InputError): string =>
  `${what} left unknown${fault.place ? `, at ${fault.place}` : ''}: ${fault.problem} ${fault.remedy}`;

function cleared(column: Column, read: Reader): { column: Column; notes: string[] } {
  const rows = new Set<number>();
  const errors: InputError[] = [];
  const onDoubt = (error: InputError, row: number) => {
    if (errors.length === 0) errors.push(error);
    rows.add(row);
  };
  try {
    read({ ...column, onDoubt });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      column: { ...column, cells: column.cells.map(() => null) },
      notes: [unknownNote('A column is', error)],
    };
  }
  const what = rows.size === 1 ? 'A cell is' : `${plural(rows.size, 'cell')} of one column are`;
  return {
    column: { ...column, cells: column.cells.map((cell, row) => (rows.has(row) ? null : cell)) },
    notes: errors.map((error) => unknownNote(what, error)),
  };
}

/** The same for a publisher's table, whose columns are known by their titles. */
export function withoutDoubtful(
  written: Table,
  readers: Record<string, Reader>,
): { table: Table; notes: string[] } {
  const notes: string[] = [];
  let { rows } = written;
  const byKey = new Map(Object.entries(readers).map(([title, read]) => [titleKey(title), read]));
  for (const [index, title] of written.header.entries()) {
    const read = byKey.get(titleKey(title));
    const result = read && cleared(columnAt(written, index), read);
    if (!result || result.notes.length === 0) continue;
    rows = rows.map((row, at) =>
      row.map((cell, place) => (place === index ? (result.column.cells[at] ?? null) : cell)),
    );
    notes.push(...result.notes);
  }
  return { table: { ...written, rows }, notes };
}

/** Among a table's benchmarks, a word in place of a figure says why a model has none: "OOM", "refused". */
export function wordsAsGaps(scores: Column): { column: Column; notes: string[] } {
  const isWord = (cell: Cell) => !/\d/.test(cellText(cell)) && !isNoFigure(withoutMarks(cellText(cell)));
  const words = [...new Set(scores.cells.filter(isWord).map(cellText))];
  return {
    column: { ...scores, cells: scores.cells.map((cell) => (isWord(cell) ? null : cell)) },
    notes: listingNote('These stand in place of a score, which is left unknown', words.map(quote), 4),
  };
}

export function withoutDoubtfulCells(
  written: Columns,
  byTask: boolean,
): { columns: Columns; notes: string[] } {
  const [columns, notes]: [Columns, string[]] = [{ ...written }, []];
  const readers = byTask
    ? OF_ANY_ROW
    : [...OF_ANY_ROW, ...OF_MODELS, ...(written.score ? BESIDE_A_SCORE : [])];
  for (const [role, read] of readers) {
    const column = written[role];
    if (!column) continue;
    const result = cleared(column, read);
    columns[role] = result.column;
    notes.push(...result.notes);
  }
  // An empty column of runs states no repeats, but a doubtful one does.
  if (written.runs?.cells.every(isBlank)) delete columns.runs;
  return { columns, notes };
}
