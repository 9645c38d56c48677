import { InputError } from '../../base';
import { cellText, type Column } from '../../tables';
import type { DraftBoard } from '../draft/draft';
import { tidyName } from '../draft/finish';
import { readByTask } from './by-task';
import { withoutFollowers } from './follows-outcome';
import { findGrade, withoutGrades } from './grade';
import { identifyAttempts, identifyRows } from './identity';
import type { Columns, Guess, Role } from './roles';

const NAMING: Role[] = ['name', 'model', 'harness', 'harnessSetting', 'effort', 'attempts'];
const OF_ATTEMPTS: Role[] = [...NAMING, 'task', 'attempt', 'date', 'costPerTask', 'cost', 'totalCost'];

const textsOf = ({ table, columns }: Guess, roles: Role[]): string[] =>
  table.rows.map((_, row) =>
    roles.map((role) => tidyName(cellText(columns[role]?.cells[row] ?? null))).join('\n'),
  );

/** A variant joins the row's setting, by which rows with one name are told apart. */
function withVariants({ table, columns }: Guess, variants: string[]): Columns {
  if (!variants.some(Boolean)) return columns;
  const cells = variants.map((variant, row) =>
    [cellText(columns.harnessSetting?.cells[row] ?? null), variant].filter(Boolean).join(', '),
  );
  return { ...columns, harnessSetting: { table, title: 'setting', cells } };
}

/** A board, and the role that each column had in it. */
export type ReadPart = Omit<DraftBoard, 'name'> & { roles: Record<string, Column> };

/** The columns of a table with a row for each model, with whatever else tells its rows apart. */
export function keyedByModel(guess: Guess): { columns: Columns; roles: ReadPart['roles'] } {
  const { variants, roles } = identifyRows(guess, textsOf(guess, [...NAMING, 'date']));
  return { columns: withVariants(guess, variants), roles: { ...guess.columns, ...roles } };
}

/** Reads a table with a row for each attempt, once its grade is found and its candidates and tasks are told apart. */
export function readAttemptTable(written: Guess, task: Column): ReadPart {
  const grade = findGrade(written);
  if (!grade)
    throw new InputError({
      file: written.table.file,
      problem: 'The table has no column of outcomes.',
      remedy: 'Choose which column has the role "outcome".',
      settledBy: 'columns',
    });
  const { weighed, ...graded } = grade;
  const {
    guess,
    followers,
    notes: followed,
  } = withoutFollowers(written, graded.outcome, {
    who: textsOf(written, ['name', 'model', 'harness']),
    tasks: textsOf(written, ['task']),
  });
  const { variants, tasks, roles, notes } = identifyAttempts(guess, {
    who: textsOf(guess, NAMING),
    tasks: textsOf(guess, ['task']),
    read: [
      ...OF_ATTEMPTS.map((role) => guess.columns[role]),
      ...Object.values(graded),
      ...weighed,
      ...followers,
    ],
    isPart: { candidates: false, tasks: false },
  });
  const board = readByTask(
    { ...withVariants(guess, variants), ...graded },
    { ...task, cells: tasks },
    graded.outcome,
  );
  const keyed = new Set(Object.values(roles).map(({ index }) => index));
  const others = Object.entries(withoutGrades(guess.columns)).filter(([, { index }]) => !keyed.has(index));
  return {
    ...board,
    notes: [...followed, ...notes, ...(board.notes ?? [])],
    roles: { ...Object.fromEntries(others), ...graded, ...roles },
  };
}
