// The one step between a table as people write it and the reader, which takes a row for each model or attempt.
import { InputError } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { type Cell, isBlank, quote, type Table, withRows } from '../../tables';
import { isBoard } from '../columns/choose-table';
import { indexOfTitle } from '../columns/mapping';
import { GRADE_ROLES, type Guess, guessColumns, nameColumn, roleOfTitle } from '../columns/roles';
import { seemsBenchmark, seemsTask } from '../draft/benchmark-names';
import { nameOfFile } from '../draft/draft';
import { withoutFolders } from '../draft/nested';
import { listingNote } from '../draft/notes';
import { isSummary } from '../draft/summaries';
import {
  holdsFigures,
  holdsOutcomes,
  holdsPercents,
  plainText,
  sampledColumns,
  startsAsFigure,
  withColumn,
  withTitle,
} from './cells';
import { onlyNames } from './only-column';
import { withPairsApart } from './paired-figures';
import { hasModelsAcross, listsTasks, transpose } from './transpose';
import { withTrials } from './trials';
import { byBenchmark, byTask, scoreGroups } from './unpivot';

/** A title merged across columns is written only in the first of them. */
function joined(upper: string[], lower: string[]): string[] {
  const repeats = new Set(lower.filter(Boolean)).size < lower.filter(Boolean).length;
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [own = '', under = ''] = [upper[at], lower[at]];
    group = own || (repeats && under ? group : '');
    return [...new Set([group, under])].filter(Boolean).join(' ');
  });
}

/** Joins the header with a row of groups above it, or with a row of units or subtitles under it. */
function withJoinedHeader(table: Table): Table {
  const { header, rows, above = [] } = table;
  const titles = header.filter(Boolean);
  const upper = above.at(-1)?.map(plainText) ?? [];
  const isPartial = !header[0] || new Set(titles).size < titles.length;
  if (isPartial && upper.slice(1).some(Boolean) && upper.filter(Boolean).length > 1)
    return {
      ...table,
      header: joined(upper, header),
      above: above.slice(0, -1),
      asides: table.asides.filter((aside) => aside !== upper.filter(Boolean).join(' ')),
    };
  const [first = [], next = []] = rows.slice(0, 2).map((row) => Array.from(row, plainText));
  const words = first.filter((text) => !isBlank(text));
  const standsOverFigures = first.some((text, at) => !isBlank(text) && startsAsFigure(next[at] ?? ''));
  const hasNoName = first[0] === '' || first[0] === header[0] || titles.length === 0;
  if (!hasNoName || !standsOverFigures || words.some(startsAsFigure)) return table;
  return { ...withRows(table, [...rows.keys()].slice(1)), header: joined(header, first) };
}

const GROUP = /\b(models|llms|agents|baselines|methods|(open|closed)[ -](source|weights?)|proprietary):?$/i;

/** Sets aside the lines that only head a group of models: "Open-source models". */
function withoutGroupTitles(table: Table): Table {
  const titleAt = (row: Cell[]) => {
    const [first = '', second] =
      GROUP.test(String(row[0])) || GROUP.test(String(row[1])) ? row.map(plainText).filter(Boolean) : [];
    return second === undefined && GROUP.test(first) ? first : '';
  };
  const titles = table.rows.map(titleAt);
  if (!titles.some(Boolean)) return table;
  const kept = [...titles.keys()].filter((at) => !titles[at]);
  return { ...withRows(table, kept), asides: [...table.asides, ...titles.filter(Boolean)] };
}

export interface Reshaped {
  table: Table;
  swap: boolean;
  across: NonNullable<ReadOptions['across']>;
  /** Where each benchmark had a column: that column's title, which may give the unit, by the board's name. */
  titles?: Map<string, string>;
  /** The one column among them that is titled as a score, whose board the bare file stands for. */
  mainTitle?: string;
  notes: string[];
}

/** Null where two columns compete for a role, which the reader then asks about. */
function tryGuess(table: Table): Guess | null {
  try {
    return guessColumns(table);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Titles a blank corner, and the two columns of a list of names and figures that has no header. */
function withTitles(table: Table): Table {
  const [first, second, third] = sampledColumns(table);
  const isNamed = table.header.some((title) => ['model', 'name'].includes(roleOfTitle(title) ?? ''));
  if (!first || first.title || isNamed || holdsFigures(first)) return table;
  const named = withTitle(table, 0, 'Model');
  return second && !third && !second.title && holdsFigures(second) ? withTitle(named, 1, 'Score') : named;
}

/** One model's results, keyed by task. Only the file's name says whose they are. */
export function withTaskKeys(table: Table): Table {
  const { name, task, solved, outcome } = tryGuess(table)?.columns ?? {};
  const grade = solved ?? outcome;
  const isWorded = grade?.cells.some((cell) => /^[a-z]/i.test(plainText(cell)));
  const isKeyed =
    grade &&
    !task &&
    holdsOutcomes(grade) &&
    (isWorded === true || name?.cells.map(plainText).every(seemsTask));
  return isKeyed && name?.index !== undefined ? withTitle(table, name.index, 'Task') : table;
}

/** Whether the reader can take the table as it is. One "Name (%)" among several benchmarks is not its score. */
function isReadable(guess: Guess | null): guess is Guess {
  if (!guess || !isBoard(guess)) return false;
  const { score } = guess.columns;
  if (!score || roleOfTitle(score.title) !== null) return true;
  return !scoreGroups(guess.table).some(({ name }) => seemsBenchmark(name));
}

/** Under a task's id, "60%" is the share of its attempts that passed. */
function withShares(table: Table): Table {
  const areTasks = table.header.map(seemsTask);
  const share = (cell: Cell, at: number) => {
    const percent = areTasks[at] ? /^(\d+(?:\.\d+)?) ?%$/.exec(plainText(cell))?.[1] : undefined;
    return percent === undefined ? cell : Number(percent) / 100;
  };
  return areTasks.includes(true) ? { ...table, rows: table.rows.map((row) => row.map(share)) } : table;
}

function unpivoted(
  table: Table,
  across: ReadOptions['across'],
  hints: { swap: boolean; tasks: boolean },
): Omit<Reshaped, 'swap'> | null {
  const columns = sampledColumns(table).filter(
    ({ title, index }) => index > 0 && title && roleOfTitle(title) === null && !isSummary(title),
  );
  const areTasks = across === 'tasks' || hints.tasks || columns.some(({ title }) => seemsTask(title));
  const tasks = columns.filter((column) =>
    across === 'tasks'
      ? holdsOutcomes(column, true) || holdsFigures(column)
      : holdsOutcomes(column, areTasks),
  );
  const groups = scoreGroups(table);
  const areNamed = groups.some(({ name }) => seemsBenchmark(name));
  const isMatrix = (areTasks || tasks.length > 3) && !areNamed && tasks.length > columns.length / 2;
  if (across === 'tasks' || (!across && isMatrix)) {
    // A task with one odd cell is still a task, and the reader names the cell.
    const all = columns.filter(
      (column) =>
        tasks.includes(column) || column.cells.some((cell) => holdsOutcomes({ ...column, cells: [cell] })),
    );
    const unread = table.header.filter(
      (title, at) => at > 0 && title && !roleOfTitle(title) && !all.some(({ index }) => index === at),
    );
    const notes = listingNote('These hold no task’s results, so they are not read', unread.map(quote), 6);
    return all.length > 0 ? { table: byTask(table, all), across: 'tasks', notes } : null;
  }
  const arePlain =
    groups.some(({ others }) => others.length > 0) ||
    (groups.length > 1 && groups.every(({ score }) => holdsPercents(score) || /\w@\d+$/.test(score.title)));
  if (groups.length === 0 || !(across === 'benchmarks' || hints.swap || areNamed || arePlain)) return null;
  const titles = new Map(groups.map(({ name, score }) => [name, score.title]));
  return { ...byBenchmark(table, groups), across: 'benchmarks', titles };
}

function reshapedFreely(written: Table, options: ReadOptions): Reshaped {
  const joined = withTaskKeys(
    withPairsApart(withoutGroupTitles(options.header === undefined ? withJoinedHeader(written) : written)),
  );
  const asWritten = tryGuess(joined);
  const isFree = options.swap === undefined && options.across === undefined;
  const { task, solved, outcome } = asWritten?.columns ?? {};
  const isOneRun =
    asWritten && task && (solved ?? outcome) && !nameColumn(asWritten.columns) && !onlyNames(asWritten);
  const swap = options.swap ?? (isFree && !isOneRun && !isReadable(asWritten) && hasModelsAcross(joined));
  const owner = nameOfFile(withoutFolders(written.file));
  const table = swap ? transpose(joined) : isOneRun ? withColumn(joined, 'Model', owner) : withTitles(joined);
  const notes =
    isOneRun && !swap
      ? [`The table names no model, so its results are named after the file: ${quote(owner)}.`]
      : [];
  const guess = table === joined ? asWritten : tryGuess(table);
  const plain: Reshaped = { table, swap, across: 'roles', notes };
  if (options.across === 'roles') return plain;
  const tried = guess && !options.across ? withTrials(guess) : null;
  if (tried) return { ...plain, table: tried.table, notes: [...notes, ...tried.notes] };
  if (!options.across && isReadable(guess)) return plain;
  const isNamed = !guess || nameColumn(guess.columns) !== undefined;
  const [first] = sampledColumns(table);
  const namesModels =
    isNamed ||
    options.across !== undefined ||
    (table.header.some(seemsBenchmark) && !first?.cells.map(plainText).some(startsAsFigure));
  const long =
    namesModels &&
    unpivoted(withShares(isNamed ? table : withTitle(table, 0, 'Model')), options.across, {
      swap,
      tasks: swap && listsTasks(joined),
    });
  return { ...plain, ...long, mainTitle: swap ? undefined : guess?.columns.score?.title };
}

/** Columns that the user chose by the titles in the file are read from the table as it is written. */
export function reshaped(table: Table, options: ReadOptions): Reshaped {
  const chosen = Object.values(options.columns ?? {}).filter((title) => title !== null);
  const holdsChosen = (each: Table) => chosen.every((title) => indexOfTitle(each, title) >= 0);
  const plain: Reshaped = { table, swap: false, across: 'roles', notes: [] };
  const isSettled =
    options.swap === undefined && options.across === undefined && chosen.length > 0 && holdsChosen(table);
  const result = reshapedFreely(table, options);
  const namesScore = GRADE_ROLES.some((role) => options.columns?.[role]);
  return isSettled && (!holdsChosen(result.table) || (namesScore && result.swap)) ? plain : result;
}
