// Any file of tables. Of several, all that may be about coding are read.
import { formatCount, groupBy, InputError, LimitError, plural } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { type ParsedFile, quote, type Table } from '../../tables';
import { rankTables, seemsBoard } from '../columns/choose-table';
import { subjectOfTable } from '../columns/subject';
import { labelOf } from '../columns/preview';
import { benchmarkCalled } from '../draft/benchmark-names';
import { type DraftBoard, type FolderFormat, type Format, nameOfFile } from '../draft/draft';
import { listingNote, withNotes } from '../draft/notes';
import { selfChecked } from '../draft/self-check';
import { tablesIn } from '../reshape/flatten';
import { joinedFiles } from '../reshape/join-files';
import { linkToCatalogByName } from '../reshape/link-to-catalog';
import { readTable } from './one-table';

/** What the user says of one benchmark cannot hold for every table. */
const OF_ONE_TABLE = ['benchmark', 'tasks', 'unit', 'spread', 'lowerIsBetter'] as const;
/** A page with more tables than this has one for each task or day. */
const MOST_TABLES = 30;

interface Reading {
  table: Table;
  boards: DraftBoard[];
  fault?: InputError;
}

function tryTable(file: ParsedFile, tables: Table[], table: Table, options: ReadOptions): Reading {
  try {
    const boards = readTable(file, tables, table, options) ?? [];
    for (const board of boards) selfChecked(file.name, board, {}, null);
    return { table, boards };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    return { table, boards: [], fault: error };
  }
}

/** Each board is named after its table's heading, unless it has a name of its own that no other board has. */
function namedByTable(file: string, tables: Table[], readings: Reading[]): DraftBoard[] {
  const headings = groupBy(readings, ({ table }) => table.label ?? '');
  const names = groupBy(
    readings.flatMap(({ boards }) => boards),
    ({ name }) => name,
  );
  return readings.flatMap(({ table, boards }, at) => {
    const number = `table ${formatCount(tables.indexOf(table) + 1)}`;
    const isShared = (headings.get(table.label ?? '')?.length ?? 0) > 1;
    const heading = !table.label ? number : isShared ? `${table.label}, ${number}` : table.label;
    return boards.flatMap((board) => {
      const main = at === 0 && (boards.length === 1 || board.main === true);
      if (board.publishedName === undefined) {
        const named = { ...board, main, name: `${nameOfFile(file)}: ${heading}`, publishedName: heading };
        const isTaken = names.has(benchmarkCalled(heading)?.name ?? '');
        return linkToCatalogByName([named], false, {}).map((each) =>
          isTaken ? { ...each, name: named.name } : each,
        );
      }
      if (names.get(board.name)?.length === 1) return { ...board, main };
      return {
        ...board,
        main,
        name: `${board.name} (${heading})`,
        publishedName: `${board.publishedName} (${heading})`,
      };
    });
  });
}

function readSeveral(
  file: ParsedFile,
  tables: Table[],
  ranked: Table[],
  options: ReadOptions,
): DraftBoard[] | null {
  const { decimal, dayOrder, columns } = options;
  const wanted = ranked.filter((table) => subjectOfTable(table) !== 'other').slice(0, MOST_TABLES);
  const readings = wanted.map((table) => tryTable(file, tables, table, { decimal, dayOrder }));
  // A table that takes a guess at its columns may be of sizes or settings, if another needs none.
  const isSure = ({ table, boards }: Reading) =>
    seemsBoard(table) ||
    subjectOfTable(table) === 'coding' ||
    boards.some(({ benchmark, unit }) => benchmark ?? unit === 'percent');
  const results = readings.filter(
    (each) => each.boards.length > 0 || (each.fault && each.fault.fault.settledBy !== 'layout'),
  );
  const sure = results.some(isSure) ? results.filter(isSure) : results.slice(0, 1);
  const read = sure.filter(({ boards }) => boards.length > 0);
  const [likeliest] = sure;
  // A fault in the likeliest table is passed over only for a table that comes before it.
  const comesFirst = ({ table }: Reading) =>
    likeliest && tables.indexOf(table) < tables.indexOf(likeliest.table);
  const guessed = likeliest?.fault && read.some(comesFirst) ? read[0] : likeliest;
  const holdsChosen = (table: Table) =>
    Object.values(columns ?? {}).every((title) => title === null || table.header.includes(title));
  const lead =
    [guessed?.table, ...ranked].find((table) => table && holdsChosen(table)) ?? guessed?.table ?? ranked[0];
  const boards = lead && readTable(file, tables, lead, options);
  if (!lead || !boards) return null;
  const others = OF_ONE_TABLE.some((choice) => options[choice] !== undefined)
    ? []
    : read
        .filter(({ table }) => table !== lead)
        .sort((a, b) => tables.indexOf(a.table) - tables.indexOf(b.table))
        .map((each) =>
          columns && each.table.header.join() === lead.header.join()
            ? tryTable(file, tables, each.table, { decimal, dayOrder, columns })
            : each,
        )
        .filter((each) => each.boards.length > 0);
  const titleOf = (table: Table) => quote(labelOf(table, tables.indexOf(table)));
  const faulty = sure.flatMap(({ table, fault }) =>
    fault && table !== lead ? { table, ...fault.fault } : [],
  );
  const unread = tables.filter(
    (table) => table !== lead && ![...others, ...faulty].some((each) => each.table === table),
  );
  const notes = [
    others.length === 0
      ? `The file holds ${plural(tables.length, 'table')}. Table ${formatCount(tables.indexOf(lead) + 1)}, ${titleOf(lead)}, is read as the likeliest; choose another table if it is not the one.`
      : `The file holds ${plural(tables.length, 'table')}, of which ${formatCount(others.length + 1)} are read. To correct one, choose that table.`,
    ...listingNote(
      'These tables are not read',
      unread.filter((table) => others.length > 0 || subjectOfTable(table) === 'other').map(titleOf),
      4,
    ),
    ...faulty.map(
      ({ table, place, problem, remedy }) =>
        `Table ${formatCount(tables.indexOf(table) + 1)}, ${titleOf(table)}, is not read${place ? `, because of ${place}` : ''}: ${problem} ${remedy}`,
    ),
  ];
  if (others.length === 0) return withNotes(boards, notes);
  const own = boards[0]?.table;
  const table = own && { ...own, withOthers: true as const };
  const all = namedByTable(file.name, tables, [{ table: lead, boards }, ...others]);
  return withNotes(all, notes).map((board) => ({ ...board, table }));
}

export const readPlainTable: Format = (file, options) => {
  const tables = tablesIn(file);
  const ranked = rankTables(file.name, tables, options);
  const [first, second] = ranked;
  if (!first) return null;
  return second ? readSeveral(file, tables, ranked, options) : readTable(file, tables, first, options);
};

/** A folder or a file for each model. */
export const readModelFolders: FolderFormat = async (files, options) => {
  const table = await joinedFiles(files);
  return table && readPlainTable({ name: table.file, data: null, tables: () => [table] }, options);
};
