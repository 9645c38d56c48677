// A setting is fixed before an attempt. Split by what is known only after it, a model's rows score 100% and 0%.
import { groupBy } from '../../base';
import { cellText, type Column, columnAt, quote, titleKey } from '../../tables';
import { isSettingTitle, marksRuns } from './identity';
import { readAttempts } from './labels';
import { tryGrades } from './outcomes';
import type { Columns, Guess } from './roles';

/** Fewer rows follow the outcome by chance. */
const FEWEST_ROWS = 4;

interface Rows {
  who: string[];
  tasks: string[];
  passed: boolean[];
}

function follows(column: Column, areTries: boolean, { who, tasks, passed }: Rows): boolean {
  const values = column.cells.map(cellText);
  const partsOf = (rows: number[]) => [...groupBy(rows, (row) => values[row] ?? '').values()];
  const split = [...groupBy(who.keys(), (row) => who[row] ?? '').values()].filter(
    (rows) => partsOf(rows).length > 1,
  );
  if (split.length === 0 || marksRuns(who, tasks, values)) return false;
  const countOf = (rows: number[], of: unknown[]) => new Set(rows.map((row) => of[row])).size;
  const sharesNoTask = split.every(
    (rows) => partsOf(rows).reduce((sum, part) => sum + countOf(part, tasks), 0) === countOf(rows, tasks),
  );
  const mixed = partsOf(split.flat()).filter((part) => countOf(part, passed) > 1).length;
  const hasBoth = countOf(split.flat(), passed) > 1;
  // Tries stop at the first pass, so only the last can end either way.
  return areTries
    ? sharesNoTask || (hasBoth && mixed < 2)
    : sharesNoTask && hasBoth && mixed === 0 && split.flat().length >= FEWEST_ROWS;
}

/** Where every pass came at the first try, the score is that of one attempt. Else the most tries are the budget. */
function budgetFrom(tries: Column, passed: boolean[]): Column {
  const counts = readAttempts(tries).map((text) => parseInt(text ?? '0', 10));
  const needsMore = counts.some((count, row) => count > 1 && passed[row]);
  const budget = needsMore ? counts.reduce((most, count) => Math.max(most, count)) : 1;
  return { ...tries, cells: counts.map(() => budget) };
}

/** The guess without the settings that only follow the outcome. `who` is each row's model and harness. */
export function withoutFollowers(
  guess: Guess,
  outcome: Column,
  rows: Omit<Rows, 'passed'>,
): { guess: Guess; followers: Column[]; notes: string[] } {
  const { table, settled, keyRoles } = guess;
  const passed = tryGrades(outcome).map((grade) => grade?.credit === 1);
  const columns: Columns = { ...guess.columns };
  const used = new Set(Object.values(columns).map(({ index }) => index));
  const followers = table.header
    .flatMap((title, at) =>
      used.has(at) || keyRoles.has(at) || !isSettingTitle(titleKey(title)) ? [] : columnAt(table, at),
    )
    .filter((column) => follows(column, false, { ...rows, passed }));
  for (const role of ['attempts', 'effort', 'harnessSetting'] as const) {
    const column = columns[role];
    if (!column || settled.has(role) || !follows(column, role === 'attempts', { ...rows, passed })) continue;
    followers.push(column);
    columns[role] = role === 'attempts' ? budgetFrom(column, passed) : { ...column, cells: [] };
  }
  const notes = followers.map(
    ({ title }) =>
      `The column ${quote(title)} changes with each task’s outcome, so it is read as no setting, and tells no rows apart.`,
  );
  return { guess: { ...guess, columns }, followers, notes };
}
