import { InputError } from '../../core/base';
import type { ReadOptions } from '../../core/model/read-options';
import { hasGrade } from '../../core/readers/columns/grade';
import { mapColumns } from '../../core/readers/columns/mapping';
import { type Guess, SHEET_ROLES } from '../../core/readers/columns/roles';
import { type Column, type Table, titleKey } from '../../core/tables';

/** A sheet's columns under the roles that its preview offers. A candidate is named by one column, or by two. */
export function sheetColumns(table: Table, choices?: ReadOptions['columns']): Guess {
  const guess = mapColumns(table, choices, SHEET_ROLES);
  const { name, model, harness, candidate, costPerTask, totalCost, ...rest } = guess.columns;
  const isChosen = (role: 'model' | 'harness' | 'name') => guess.settled.has(role) && guess.columns[role];
  // A "framework" or a "tool" may be the task's, so its cells decide what it is.
  const agent = harness && (isChosen('harness') || /agent|harness|scaffold/i.test(harness.title)) && harness;
  const own = isChosen('name')
    ? name
    : isChosen('model') && !guess.settled.has('candidate')
      ? undefined
      : candidate;
  const naming = own
    ? { candidate: own }
    : model
      ? { model, ...(agent && { harness: agent }) }
      : { candidate: agent || name };
  const columns = Object.entries({ ...rest, ...naming, cost: rest.cost ?? costPerTask ?? totalCost });
  return { ...guess, columns: Object.fromEntries(columns.filter(([, column]) => column)) };
}

export const namingColumns = ({ columns: { candidate, harness, model } }: Guess): Column[] =>
  [candidate, harness, model].filter((column) => column !== undefined);

/** Which of a candidate, a task and an outcome the table lacks. */
export function missingColumns(table: Table, choices?: ReadOptions['columns']): string[] {
  try {
    const guess = sheetColumns(table, choices);
    const found = { candidate: namingColumns(guess)[0], task: guess.columns.task, outcome: hasGrade(guess) };
    return Object.entries(found).flatMap(([role, isThere]) => (isThere ? [] : [role]));
  } catch (error) {
    // Two columns compete for a role, or a chosen one is not there. Reading the table says which.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A board's per-task results have a model, a task and a verdict too; "candidate" or "outcome" marks a sheet. */
export const isPlainlySheet = (table: Table): boolean =>
  table.header.some((title) => ['candidate', 'outcome'].includes(titleKey(title))) &&
  missingColumns(table).length === 0;
