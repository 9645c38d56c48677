// One table may hold several boards. Scores on different benchmarks must not be ranked together.
import { compareText, groupBy } from '../../base';
import { CATALOG } from '../../catalog';
import { cellText, type Column, columnAt, titleKey } from '../../tables';
import { benchmarkCalled, seemsBenchmark, seemsModel } from '../draft/benchmark-names';
import { tidyName } from '../draft/finish';
import { type Guess, nameColumn } from './roles';

const textAt = (column: Column | undefined, row: number) => tidyName(cellText(column?.cells[row] ?? null));
const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** A "task" names a benchmark if the catalog knows it, or if each score has a task count or a ± of its own. */
export function withTasksAsBoards(guess: Guess): Guess {
  const { task, ...columns } = guess.columns;
  const { score, board, outcome, attempt, standardError, interval, tasks } = columns;
  if (!task || !score || (board ?? outcome ?? attempt) || titleKey(task.title) !== 'task') return guess;
  const names = [...new Set(task.cells.map((cell) => letters(cellText(cell))))];
  const known = names.some((name) => CATALOG.some(({ id }) => name === letters(id)) || name === 'swebench');
  const counted = tasks && !/^(total|out of)\b/.test(titleKey(tasks.title));
  const sumsUp = known || Boolean(standardError ?? interval ?? counted);
  return sumsUp && names.length > 1 ? { ...guess, columns: { ...columns, board: task } } : guess;
}

/** The usual names of a benchmark's sets of tasks. */
const TASK_SET =
  /^(lite|verified|full|mini|multimodal|multilingual|dev|test|val(idation)?|public|private|held.?out)( (set|split))?$/i;

/** An "eval" or a "suite" may be anything, so its cells must show that it names benchmarks. Other titles need all to. */
function listsBenchmarks({ title, cells }: Column): boolean {
  const names = [...new Set(cells)].map(cellText).filter(Boolean);
  if (
    /\b(bench(mark)?|eval(uation)?|suite|test|exam)( name| set)?$/.test(titleKey(title)) &&
    names.some(seemsBenchmark)
  )
    return true;
  const isSet = (name: string) =>
    TASK_SET.test(name) || (/^[\w+. -]{1,40}$/.test(name) && seemsBenchmark(name) && !seemsModel(name));
  const isOwn = names.length === cells.length && names.length > 2;
  return (
    names.length > 1 &&
    !isOwn &&
    !/\b(size|variant|tier|mode|status|notes?|source|train\w*)\b/.test(titleKey(title)) &&
    names.every(isSet)
  );
}

export function withSuitesAsBoards(guess: Guess): Guess {
  const { table, columns, unused, settled } = guess;
  if (settled.has('board') || (columns.board ?? columns.task)) return guess;
  const board = unused.map((title) => columnAt(table, table.header.indexOf(title))).find(listsBenchmarks);
  return board
    ? { ...guess, columns: { ...columns, board }, unused: unused.filter((title) => title !== board.title) }
    : guess;
}

/** Each board's name and rows. A category column splits the table only if some model is in two categories. */
export function splitIntoBoards(
  { columns }: Guess,
  entries: number[],
  chosen: boolean,
  /** The boards were columns, whose order is the author's. */
  gathered: boolean,
): [string, number[]][] {
  const { board } = columns;
  if (!board) return [['', entries]];
  const parts = [...groupBy(entries, (row) => textAt(board, row).toLowerCase()).values()];
  const namesIn = (rows: number[]) => new Set(rows.map((row) => textAt(nameColumn(columns), row))).size;
  const recurs = () => parts.reduce((sum, rows) => sum + namesIn(rows), 0) > namesIn(entries);
  const certain = chosen || /benchmark|board|dataset|task/i.test(board.title) || listsBenchmarks(board);
  const isNamed = gathered || (certain && benchmarkCalled(textAt(board, entries[0] ?? 0)) !== null);
  if ((parts.length < 2 && !isNamed) || !(certain || (!columns.task && recurs()))) return [['', entries]];
  return parts
    .map((rows): [string, number[]] => [
      rows.map((row) => textAt(board, row) || 'other').sort()[0] ?? '',
      rows,
    ])
    .sort(([a], [b]) => (gathered ? 0 : compareText(a, b)));
}
