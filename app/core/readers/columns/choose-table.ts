import { formatCount, InputError, plural } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { cellText, columnAt, type Table } from '../../tables';
import { hasGrade } from './grade';
import { indexOfTitle } from './mapping';
import { type Guess, guessColumns, nameColumn } from './roles';

export function isBoard(guess: Guess): boolean {
  const { columns } = guess;
  const { score, solved, passes, outcome, task } = columns;
  const hasFigures =
    outcome?.cells.some((cell) => /^\d/.test(cellText(cell))) && /result|success/i.test(outcome.title);
  return Boolean(
    nameColumn(columns) && (score ?? solved ?? passes ?? (hasFigures ? outcome : task && hasGrade(guess))),
  );
}

/** Prose with commas in it also has a header and rows, but no column of figures or outcomes. */
export function mayHoldScores(table: Table): boolean {
  const start = { ...table, rows: table.rows.slice(0, 50) };
  const isResult = (text: string) =>
    /^([-+=$]?\.?\d[^a-z]*|true|false|pass(ed)?|fail(ed)?|yes|no)$/i.test(text);
  return (
    table.header.length > 1 &&
    table.header.some((_, index) => {
      const texts = columnAt(start, index).cells.map(cellText).filter(Boolean);
      return texts.filter(isResult).length > texts.length / 2;
    })
  );
}

export function seemsBoard(table: Table): boolean {
  try {
    return isBoard(guessColumns(table));
  } catch (error) {
    // Guessing throws only where two columns compete for one role, and such a table may be a board.
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** The table that the user chose, or else all of them: those most like a board first, and of those the longest. */
export function rankTables(file: string, tables: Table[], options: ReadOptions): Table[] {
  if (options.table !== undefined && tables.length > 0) {
    const table = tables[options.table - 1];
    if (table) return [table];
    throw new InputError({
      file,
      problem: `There is no table ${formatCount(options.table)}: the file holds ${plural(tables.length, 'table')}.`,
      remedy: 'Choose a table by its number, from 1.',
      settledBy: 'table',
    });
  }
  if (tables.length < 2) return tables;
  const titles = Object.values(options.columns ?? {}).filter((title) => title !== null);
  const likeness = (table: Table) =>
    4 * Number(titles.every((title) => indexOfTitle(table, title) >= 0)) +
    2 * Number(seemsBoard(table)) +
    Number(mayHoldScores(table));
  return tables
    .map((table) => ({ table, likeness: likeness(table) }))
    .sort((a, b) => b.likeness - a.likeness || b.table.rows.length - a.table.rows.length)
    .map(({ table }) => table);
}
