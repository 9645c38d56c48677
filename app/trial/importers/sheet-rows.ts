import { InputError } from '../../core/base';
import { findGrade } from '../../core/readers/columns/grade';
import { identifyAttempts, NUMBERED } from '../../core/readers/columns/identity';
import { readGrades } from '../../core/readers/columns/outcomes';
import type { Columns, Guess } from '../../core/readers/columns/roles';
import { readDollarCosts } from '../../core/readers/draft/currency';
import {
  cellError,
  cellText,
  type Column,
  readCells,
  readCounts,
  readDays,
  readFigures,
  readTexts,
} from '../../core/tables';
import type { Attempt } from '../attempts/attempt';
import { namingColumns } from './sheet-columns';

const readAmounts = (column: Column | undefined): (number | null)[] =>
  readFigures(column).map((figure, row) => {
    if (column && figure && (figure.value < 0 || figure.percent || figure.spread))
      throw cellError(
        column,
        row,
        'is not a number of zero or more.',
        'Correct the cell, or leave it empty.',
      );
    return figure?.value ?? null;
  });

const ZONED = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)$/i;

function momentOf(text: string): string | null {
  if (/^1\d{9}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0'))).toISOString();
  const [, day, time = '', hours = '+00', minutes = '00'] = ZONED.exec(text) ?? [];
  const moment = day ? Date.parse(`${day}T${time}${hours}:${minutes}`) : NaN;
  return Number.isNaN(moment) ? null : new Date(moment).toISOString();
}

/** A time without its zone could be hours either side of the lock, so only its day is kept. */
const readTimestamps = (column: Column | undefined): (string | null)[] =>
  readDays(column).map((day, row) => day && (momentOf(cellText(column?.cells[row] ?? null)) ?? day));

const readPlans = (column: Column | undefined): (string | null)[] =>
  readCells(column, (text, row, source) => {
    const [, hash] = /^(?:plan-)?([\da-f]{6,64})$/i.exec(text) ?? [];
    if (hash) return hash.toLowerCase();
    throw cellError(source, row, 'is not a plan’s hash.', 'Copy it from the blank sheet, or leave it empty.');
  });

const NONE = /^(no|n|none|nil|false|falsch|faux|0([.,]0+)?|not disqualified)\.?$/i;

/** Only whole values match, since "no tests were left" is a reason and not a "no". */
const readDisqualified = (column: Column | undefined): (string | null)[] =>
  readTexts(column).map((text) => {
    if (text === null || NONE.test(text)) return null;
    return /^(yes|y|true|x|1)$/i.test(text) ? 'no reason given' : text;
  });

const LONGEST_CAUSE = 80;

/** A cause goes into the report, so a pasted log is cut to its first words. */
const readCauses = (column: Column | undefined): (string | null)[] =>
  readTexts(column).map((text) => {
    const line = text?.split('\n', 1)[0];
    if (!line) return null;
    return line.length > LONGEST_CAUSE ? `${line.slice(0, LONGEST_CAUSE)}…` : line;
  });

/** The text is kept as written, because a [1] in a task's name is not a footnote. */
const namesIn = (column: Column | undefined): string[] =>
  column?.cells.map((cell) => cellText(cell).normalize().replace(/\s+/g, ' ')) ?? [];

function candidatesIn(guess: Guess): string[] {
  const parts = namingColumns(guess).map(namesIn);
  return guess.table.rows.map((_, row) =>
    parts
      .map((names) => names[row])
      .filter(Boolean)
      .join(' + '),
  );
}

/** What a row may say of its attempt, beside whose it is and how it went. */
function detailsIn(columns: Columns, dollars: (number | null)[]): (row: number) => Partial<Attempt> {
  const fields = Object.entries({
    cause: readCauses(columns.cause),
    disqualified: readDisqualified(columns.disqualified),
    at: readTimestamps(columns.finished),
    plan: readPlans(columns.plan),
    // A reported zero does not prove that a run was free.
    cost: dollars.map((cost) => (cost === 0 ? null : cost)),
    seconds: readAmounts(columns.seconds),
    tokens: readCounts(columns.tokens),
    reviewMinutes: readAmounts(columns.reviewMinutes),
    newDependencies: readCounts(columns.newDependencies),
  }).filter(([, values]) => values.length > 0);
  return (row) =>
    Object.fromEntries(
      fields
        .map(([field, values]) => [field, values[row] ?? null] as const)
        .filter(([, value]) => value !== null),
    );
}

export interface SheetRow {
  attempt: Attempt;
  number: string | null;
  /** Its cells that were not read, which still tell it from a copy. */
  rest: string;
  place: () => string;
}

export interface SheetRows {
  rows: SheetRow[];
  /** The column in each role. */
  roles: Record<string, Column>;
  unused: string[];
  notes: string[];
}

export function rowsIn(guess: Guess, oneOfSeveral: boolean): SheetRows {
  const { table } = guess;
  const grade = findGrade(guess);
  if (!grade)
    throw new InputError({
      file: table.file,
      problem: 'It has no outcome column.',
      remedy: 'Choose which column has the role "outcome".',
      settledBy: 'columns',
    });
  const { weighed, ...graded } = grade;
  const columns = { ...guess.columns, ...graded };
  const [names, ids] = [candidatesIn(guess), namesIn(columns.task)];
  const { variants, tasks, notes, ...identity } = identifyAttempts(guess, {
    who: names,
    tasks: ids,
    read: [...Object.values(columns), ...weighed],
    // A plan has named its candidates and tasks already, and so has whoever filled in a "candidate" column.
    isPart: { candidates: !columns.plan && !columns.candidate, tasks: !columns.plan },
  });
  const roles: Record<string, Column> = { ...columns, ...identity.roles };
  const used = new Set(Object.values(roles).map(({ index }) => index));
  const unused = table.header.flatMap((title, index) => (used.has(index) ? [] : [{ title, index }]));
  const costs = readDollarCosts(columns.cost);
  const [detailsOf, numbers] = [detailsIn(columns, costs.dollars), readTexts(columns.attempt)];
  const rows = readGrades(graded.outcome, graded.status, 'whole').map(({ outcome, cause }, row): SheetRow => {
    const [name, task, variant] = [names[row], tasks[row], variants[row]];
    if (!name || !task)
      throw new InputError({
        file: table.file,
        place: table.placeOf(row),
        problem: `This row names no ${name ? 'task' : 'candidate'}.`,
        remedy: 'Fill it in on every row, or remove the row.',
      });
    const candidate = variant ? `${name} (${variant})` : name;
    return {
      attempt: { candidate, task, outcome, ...(cause && { cause }), ...detailsOf(row) },
      number: numbers[row]?.replace(NUMBERED, '$1') ?? null,
      rest: unused.map(({ index }) => cellText(table.rows[row]?.[index] ?? null)).join('\n'),
      place: () => (oneOfSeveral && table.label ? `${table.label}, ` : '') + table.placeOf(row),
    };
  });
  return {
    rows,
    roles,
    notes: [...notes, ...costs.notes],
    unused: unused.map(({ title }) => title).filter(Boolean),
  };
}
