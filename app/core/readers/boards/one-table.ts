import { formatCount, InputError, isFields, listOf, plural } from '../../base';
import type { TablePreview } from '../../model/board';
import { ReadOptions } from '../../model/read-options';
import { cellText, type ParsedFile, quote, type Table, titleKey, withoutMarks, withRows } from '../../tables';
import { readByModel } from '../columns/by-model';
import { isBoard, mayHoldScores } from '../columns/choose-table';
import { directionOf } from '../columns/direction';
import { withoutDoubtfulCells, wordsAsGaps } from '../columns/doubtful-cells';
import { GradeQuestion, withoutGrades } from '../columns/grade';
import { keyedByModel, readAttemptTable, type ReadPart } from '../columns/keyed';
import { mapColumns } from '../columns/mapping';
import { editableCells, previewOf, TableError } from '../columns/preview';
import { type Columns, type Guess, nameColumn } from '../columns/roles';
import { splitIntoBoards, withSuitesAsBoards, withTasksAsBoards } from '../columns/split-boards';
import { READ_AS_FRACTIONS } from '../columns/unit';
import { type DraftBoard, nameOfFile } from '../draft/draft';
import { checkNotEmpty } from '../draft/not-empty';
import { listingNote, withNotes } from '../draft/notes';
import { asidesNote, isSummaryAmong } from '../draft/summaries';
import { applyCellEdits } from '../reshape/cell-edits';
import { withMarksOnScores } from '../reshape/footnotes';
import { linkToCatalogByName } from '../reshape/link-to-catalog';
import { withOnlyColumns } from '../reshape/only-column';
import { reshaped, type Reshaped } from '../reshape/reshape';
import { otherKind } from './not-a-board';

const LAYOUT_CHOICES = ['table', 'columns', 'header', 'swap', 'across', 'edits', 'skip'] as const;
const MOST_EXPLAINED = 3;
const FOOTNOTE = /^(sources?|notes?|generated|exported|updated|last updated)\b|^[*†©]/i;

/** The rows that are entries, and the text of those that only sum up or annotate the table. */
function entriesOf({ table, columns }: Guess): { entries: number[]; asides: string[] } {
  const names = nameColumn(columns)?.cells ?? [];
  const isSummary = isSummaryAmong(names);
  const [entries, asides]: [number[], string[]] = [[], [...table.asides]];
  for (const [at, row] of table.rows.entries()) {
    const [first = '', second] = row.map(cellText).filter(Boolean);
    const name = cellText(names[at] ?? null) || first;
    if (isSummary(withoutMarks(name)) || (second === undefined && FOOTNOTE.test(first))) asides.push(name);
    else entries.push(at);
  }
  return { entries, asides };
}

function readPart(guess: Guess, options: ReadOptions): ReadPart {
  const { columns } = guess;
  const { task, tasks } = columns;
  const outcome = [columns.solved, columns.outcome, columns.score, columns.passes]
    .filter((column) => column !== undefined)
    .sort((a, b) => Number(/status/i.test(a.title)) - Number(/status/i.test(b.title)))[0];
  // A "task" that is the same on every row, beside a task count or a percentage, only names the benchmark.
  const namesBenchmark =
    outcome !== columns.outcome &&
    new Set(task?.cells).size === 1 &&
    (tasks ?? outcome?.cells.some((cell) => /^(?![01]([.,]0+)?$)\d/.test(cellText(cell))));
  const byTask = namesBenchmark ? undefined : task;
  const { columns: cleared, notes } = withoutDoubtfulCells(columns, byTask !== undefined);
  const readRows = (): ReadPart => {
    const keyed = keyedByModel({ ...guess, columns: cleared });
    return { ...readByModel({ ...guess, columns: keyed.columns }, options), roles: keyed.roles };
  };
  const board = byTask ? readAttemptTable({ ...guess, columns: cleared }, byTask) : readRows();
  return { ...board, notes: [...notes, ...(board.notes ?? [])] };
}

function columnNotes({ columns, rivals, unused }: Guess, board: Omit<DraftBoard, 'name'>): string[] {
  const titles = (list: string[], joint: string) => listOf(list.map(quote), 6, joint);
  const notes = (['score', 'tasks', 'interval'] as const).flatMap((role) => {
    const [column, others] = [columns[role], rivals[role]];
    return column && others
      ? [`The column ${quote(column.title)} is read, and not ${titles(others, 'or')}.`]
      : [];
  });
  if (unused.length > 0 && board.rows.every(({ row }) => row.tasks === null && row.spread === null))
    notes.push(
      `No column was read as a task count or an interval; the table also has ${titles(unused, 'and')}.`,
    );
  return notes;
}

/** A service that answers in pages says somewhere near the top that there is more. */
function pageNotes(data: unknown, rows: number): string[] {
  const fields = (isFields(data) ? [data, ...Object.values(data)] : [])
    .filter(isFields)
    .flatMap(Object.entries<unknown>);
  const total = fields.find(([field]) => /^(num_rows_total|total_?(rows|count|models))$/i.test(field))?.[1];
  if (typeof total === 'number' && total > rows)
    return [`The board is incomplete: the file holds ${formatCount(rows)} of ${plural(total, 'row')}.`];
  const more = fields.some(([field, value]) => /^(has_?more|next(_?page)?)$/i.test(field) && Boolean(value));
  return more ? ['The board is incomplete: the file is one page of several.'] : [];
}

function readGuess(
  file: ParsedFile,
  guess: Guess,
  { titles, mainTitle, notes: shaping }: Reshaped,
  options: ReadOptions,
): (DraftBoard & ReadPart)[] {
  const { entries, asides } = entriesOf(guess);
  const notes = [...shaping, ...pageNotes(file.data, guess.table.rows.length), ...asidesNote(asides)];
  const { score: written } = guess.columns;
  const whole = written && { ...written, table: { ...guess.table, decimal: options.decimal } };
  const parts = splitIntoBoards(guess, entries, Boolean(options.columns?.board), titles !== undefined);
  const readOne = (part: string, rows: number[]): DraftBoard & ReadPart => {
    const table = { ...withRows(guess.table, rows), decimal: options.decimal, dayOrder: options.dayOrder };
    const columns: Columns = Object.fromEntries(
      Object.entries(guess.columns).map(([role, { index, title, cells }]) => [
        role,
        {
          table,
          index,
          title: (role === 'score' ? titles?.get(part) : null) ?? title,
          cells: rows.map((row) => cells[row] ?? null),
        },
      ]),
    );
    const gaps = titles && columns.score ? wordsAsGaps(columns.score) : { notes: [] };
    if ('column' in gaps) columns.score = gaps.column;
    const board = readPart({ ...guess, table, columns }, options);
    const { lowerIsBetter, notes: direction } = directionOf(
      titles ? columns.score : whole,
      options.lowerIsBetter,
    );
    return {
      ...board,
      name: part ? `${nameOfFile(file.name)}: ${part}` : nameOfFile(file.name),
      publishedName: part || undefined,
      main: /^overall$/i.test(part) || (mainTitle !== undefined && titles?.get(part) === mainTitle),
      higherIsBetter: !lowerIsBetter,
      notes: [...direction, ...notes, ...gaps.notes, ...columnNotes(guess, board), ...(board.notes ?? [])],
    };
  };
  // Where each benchmark had a column of its own, a cell that cannot be read costs only that benchmark's board.
  const faults: [string, InputError][] = [];
  const boards = parts.flatMap(([part, rows]) => {
    try {
      return [readOne(part, rows)];
    } catch (error) {
      if (!(error instanceof InputError) || !titles || titles.get(part) === mainTitle) throw error;
      faults.push([part, error]);
      return [];
    }
  });
  if (faults[0] && boards.length === 0) throw faults[0][1];
  const leftOut = faults
    .slice(0, MOST_EXPLAINED)
    .map(([part, { fault }]) => `The board ${quote(part)} is left out: ${fault.problem} ${fault.remedy}`);
  const more = faults.slice(MOST_EXPLAINED).map(([part]) => quote(part));
  return withNotes(boards, [...leftOut, ...listingNote('So are these', more)]);
}

function guessOf(shape: Reshaped, choices: ReadOptions['columns']): [Guess, Reshaped] {
  const mapped = mapColumns(shape.table, choices);
  const { guess, notes } = withOnlyColumns(
    withSuitesAsBoards(choices?.task ? mapped : withTasksAsBoards(mapped)),
  );
  return [guess, { ...shape, notes: [...notes, ...shape.notes] }];
}

/** Stacked tables are a board each. The user's choice of columns holds for those headed like the first. */
function readStack(file: ParsedFile, stack: Table[], options: ReadOptions): (DraftBoard & ReadPart)[] {
  const readOne = (table: Table) => {
    if (table.fault) throw table.fault;
    const columns = table.header.join() === stack[0]?.header.join() ? options.columns : undefined;
    const [guess, shape] = guessOf(reshaped(withMarksOnScores(table), { ...options, columns }), columns);
    if (!isBoard(guess)) throw noScores(table);
    return readGuess(file, guess, shape, options).map((board) => {
      const name = [table.label, board.publishedName].filter(Boolean).join(': ');
      return { ...board, name, publishedName: name };
    });
  };
  const notes: string[] = [];
  const boards = stack.flatMap((table, at) => {
    try {
      return readOne(table);
    } catch (error) {
      if (at === 0 || !(error instanceof InputError)) throw error;
      const { place, problem } = error.fault;
      notes.push(
        `The table ${quote(table.label ?? '')} is not read${place ? `, because of ${place}` : ''}: ${problem}`,
      );
      return [];
    }
  });
  return withNotes(boards, notes);
}

const noScores = ({ file, header }: Table): InputError =>
  new InputError({
    file,
    problem: `A column of models and a column of scores were not both found among ${listOf(header.filter(Boolean).map(quote), 8) || 'the untitled columns'}.`,
    remedy:
      'Choose which columns have the roles "model" and "score", or swap rows and columns if each column is a model.',
    settledBy: 'layout',
  });

/** The boards of one of a file's tables. Null if it holds no results, and the user has not said that it does. */
export function readTable(
  file: ParsedFile,
  tables: Table[],
  written: Table,
  options: ReadOptions,
): DraftBoard[] | null {
  let shape: Reshaped = { table: written, swap: options.swap ?? false, across: 'roles', notes: [] };
  let columns: Columns = {};
  const preview = (roles: ReadPart['roles']): TablePreview => ({
    ...previewOf(tables, shape.table, roles, options),
    signature: written.header.map(titleKey).join('|'),
    table: tables.indexOf(written) + 1,
    written: { ...editableCells(written), swap: shape.swap, across: shape.across },
  });
  if (written.fault)
    throw tables.length > 1 ? new TableError(written.fault.fault, preview({})) : written.fault;
  try {
    const { table, notes } = applyCellEdits(written, options);
    shape = { ...shape, table };
    shape = reshaped(withMarksOnScores(table.stack?.[0] ?? table), options);
    const [guess, noted] = guessOf(shape, options.columns);
    ({ columns } = guess);
    const isChosen = LAYOUT_CHOICES.some((choice) => options[choice] !== undefined);
    if (!isChosen && noted.notes.length > shape.notes.length && otherKind(file)) return null;
    if (!isBoard(guess)) {
      if (!isChosen && (otherKind(file) || !mayHoldScores(table))) return null;
      throw noScores(shape.table);
    }
    const parts = table.stack
      ? readStack(file, table.stack, options)
      : readGuess(file, guess, noted, options);
    const drafts = checkNotEmpty(file.name, linkToCatalogByName(parts, shape.titles !== undefined, options));
    const [first] = drafts;
    const unit = first?.notes?.includes(READ_AS_FRACTIONS) ? 'fraction' : first?.unit;
    const roles = parts.slice(0, table.stack ? 1 : undefined).flatMap((part) => Object.entries(part.roles));
    const shown = {
      ...preview(Object.fromEntries(roles)),
      unit: options.unit ?? ReadOptions.shape.unit.safeParse(unit).data ?? null,
      spread: first?.spreadMeaning ?? null,
      lowerIsBetter: first?.higherIsBetter === false,
    };
    return drafts.map((draft) => ({
      ...draft,
      table: shown,
      notes: [...notes, ...(draft.notes ?? [])],
    }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new TableError(
      error.fault,
      preview(error instanceof GradeQuestion ? withoutGrades(columns) : columns),
    );
  }
}
