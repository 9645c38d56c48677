import { groupBy, InputError, listOf, plural } from '../../core/base';
import type { ReadOptions } from '../../core/model/read-options';
import { indexOfTitle } from '../../core/readers/columns/mapping';
import { previewOf, refusedTable } from '../../core/readers/columns/preview';
import type { Columns } from '../../core/readers/columns/roles';
import { listingNote } from '../../core/readers/draft/notes';
import { cellText, parseFile, quote, type SourceFile, type Table, withRows } from '../../core/tables';
import type { Attempt } from '../attempts/attempt';
import type { ReadRuns } from './format';
import { missingColumns, sheetColumns } from './sheet-columns';
import { rowsIn, type SheetRow } from './sheet-rows';

const loosely = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\.$/, '');

/** Groups the names that differ only in how they were typed, in the order in which they appear. */
const lookalikes = (names: string[]): string[][] =>
  [...groupBy(new Set(names), loosely).values()].filter((group) => group.length > 1);

const inWords = (groups: string[][]) =>
  listOf(
    groups.map((group) => group.map(quote).join(' / ')),
    3,
  );

/** A candidate typed in two ways is one candidate. Task ids may truly differ by case, so they are only pointed out. */
function mergeSpellings(
  candidates: string[],
  tasks: string[],
): { nameOf: (candidate: string) => string; notes: string[] } {
  const [sameCandidates, similarTasks] = [lookalikes(candidates), lookalikes(tasks)];
  const usual = new Map(sameCandidates.flatMap((group) => group.map((name) => [name, group[0]] as const)));
  const notes = [
    sameCandidates.length > 0 && `These spellings are read as one candidate: ${inWords(sameCandidates)}.`,
    similarTasks.length > 0 &&
      `These look alike, but are counted as different tasks: ${inWords(similarTasks)}.`,
  ];
  return { nameOf: (name) => usual.get(name) ?? name, notes: notes.filter((note) => note !== false) };
}

/** A numbered attempt counts once. Rows with no number are each an attempt of their own. */
function withoutRepeats(file: string, rows: SheetRow[]): Pick<ReadRuns, 'attempts' | 'notes'> {
  const seen = new Map<string, SheetRow>();
  const attempts: Attempt[] = [];
  const copies: string[] = [];
  let unnumbered = 0;
  for (const row of rows) {
    const { attempt, number } = row;
    const key = `${attempt.candidate}\n${attempt.task}\n${number ?? ''}`;
    const first = seen.get(key);
    if (!first) seen.set(key, row);
    if (!first || number === null) {
      attempts.push(
        number !== null && /^\d{1,9}$/.test(number) ? { ...attempt, number: Number(number) } : attempt,
      );
      if (first) unnumbered++;
    } else if (first.rest === row.rest && JSON.stringify(first.attempt) === JSON.stringify(attempt))
      copies.push(row.place());
    else
      throw new InputError({
        file,
        place: row.place(),
        problem: `Attempt ${number} of ${quote(attempt.candidate)} at ${quote(attempt.task)} is also on ${first.place()}, and the two differ.`,
        remedy: 'Give each attempt its own number, or remove one row.',
      });
  }
  const notes = [
    copies.length > 0 &&
      `${plural(copies.length, 'row repeats', 'rows repeat')} an earlier attempt exactly, which is counted once: ${listOf(copies, 5)}.`,
    unnumbered > 0 &&
      `${plural(unnumbered, 'row repeats', 'rows repeat')} a candidate and task with no attempt number. Each is counted as another attempt.`,
  ];
  return { attempts, notes: notes.filter((note) => note !== false) };
}

/** Rows that a spreadsheet left empty are not attempts. */
const withoutEmptyRows = (table: Table): Table =>
  withRows(
    table,
    table.rows.flatMap((cells, row) => (cells.some((cell) => cellText(cell) !== '') ? [row] : [])),
  );

/** A table that cannot be read is refused with its preview. */
function readTable(all: Table[], table: Table, oneOfSeveral: boolean, options: ReadOptions) {
  let columns: Columns = {};
  try {
    const guess = sheetColumns(withoutEmptyRows(table), options.columns);
    ({ columns } = guess);
    const read = rowsIn(guess, oneOfSeveral);
    return { ...read, preview: previewOf(all, table, read.roles, options) };
  } catch (error) {
    throw error instanceof InputError ? refusedTable(error, all, table, columns, options) : error;
  }
}

/** Reads a table with one row for each attempt, from any kind of file. Every sheet with the three columns is read. */
export async function readSheet(
  [file, other]: SourceFile[],
  options: ReadOptions = {},
): Promise<ReadRuns | null> {
  if (!file || other) return null;
  const all = (await parseFile(file)).tables();
  const titles = Object.values(options.columns ?? {}).filter((title) => title !== null);
  const meant = all.filter((table) => titles.every((title) => indexOfTitle(table, title) >= 0));
  const tables = (meant.length > 0 ? meant : all).filter(
    (table) => missingColumns(table, options.columns).length === 0,
  );
  if (tables.length === 0) return null;
  const read = tables.map((table) => readTable(all, table, tables.length > 1, options));
  const rows = read.flatMap((each) => each.rows);
  if (rows.length === 0)
    throw new InputError({
      file: file.name,
      problem: 'The sheet has titles, but no rows.',
      remedy: 'Add a row for each attempt.',
    });
  const spelt = mergeSpellings(
    rows.map(({ attempt }) => attempt.candidate),
    rows.map(({ attempt }) => attempt.task),
  );
  for (const { attempt } of rows) attempt.candidate = spelt.nameOf(attempt.candidate);
  const { attempts, notes } = withoutRepeats(file.name, rows);
  const unused = [...new Set(read.flatMap((each) => each.unused))].map(quote);
  const asides = tables.flatMap((table) => table.asides).map(quote);
  const others = all.filter((table) => !tables.includes(table)).map(({ label }) => quote(label ?? ''));
  return {
    candidates: [...new Set(attempts.map(({ candidate }) => candidate))],
    attempts,
    table: read[0]?.preview,
    notes: [
      ...new Set(read.flatMap((each) => each.notes)),
      ...notes,
      ...spelt.notes,
      ...listingNote('Columns that were not read', unused),
      ...listingNote('Lines outside the table were not read', asides, 3),
      ...listingNote('Tables without a candidate, task and outcome column were not read', others, 5),
    ],
  };
}
