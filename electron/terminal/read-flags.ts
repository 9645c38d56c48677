import { Day, InputError, listOf, type ReadChoice } from '../../app/core/base';
import type { ReadOptions } from '../../app/core/model/read-options';
import { KEY_ROLES, ROLES } from '../../app/core/readers/columns/roles';

export interface ReadFlags extends Omit<ReadOptions, 'columns' | 'skip' | 'edits'> {
  column?: string[];
  skip?: string[];
  cell?: string[];
}

/** A role as it is typed: `cost-per-task`. */
export const roleFlag = (role: string): string =>
  role.replace(/:.*/s, '').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function columnChoice(text: string, ofTable: readonly string[]): [string, string | null] {
  const roles = [...ofTable, ...KEY_ROLES];
  const [, typed, written = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const role = roles.find((known) => known.toLowerCase() === typed?.toLowerCase().replace(/[\s_-]/g, ''));
  const title = written.trim();
  if (role) return [ofTable.includes(role) ? role : `${role}:${title}`, title || null];
  throw new InputError({
    file: '--column',
    problem: `"${text}" does not start with a role and "=".`,
    remedy: `Write ROLE=TITLE, where the role is ${listOf(roles.map(roleFlag), Infinity, 'or')}.`,
  });
}

export const columnChoices = (
  texts: string[] | undefined,
  roles: readonly string[],
): ReadOptions['columns'] => texts && Object.fromEntries(texts.map((text) => columnChoice(text, roles)));

export function checkDay(flag: string, day: string | undefined): void {
  if (day === undefined || Day.safeParse(day).success) return;
  throw new InputError({ file: flag, problem: `"${day}" is not a date.`, remedy: 'Write it as YYYY-MM-DD.' });
}

function cellEdit(typed: string): NonNullable<ReadOptions['edits']>[number] {
  const [, label, column, text = ''] = /^(.+?):([1-9]\d{0,3})=(.*)$/s.exec(typed) ?? [];
  if (label) return { label, column: Number(column), text };
  throw new InputError({
    file: '--cell',
    problem: `"${typed}" names no cell.`,
    remedy: 'Write the row’s name, a colon, the column’s number from 1, "=" and the new text.',
  });
}

export function readOptionsOf(flags: ReadFlags): ReadOptions {
  const { benchmark, tasks, table, unit, spread, lowerIsBetter, decimal, dayOrder, from, to } = flags;
  checkDay('--from', from);
  checkDay('--to', to);
  const columns = columnChoices(flags.column, ROLES);
  const { header, swap, across } = flags;
  const cellEdits = {
    header,
    swap,
    across,
    skip: flags.skip?.map((label) => ({ label })),
    edits: flags.cell?.map(cellEdit),
  };
  return {
    ...cellEdits,
    benchmark,
    tasks,
    table,
    columns,
    unit,
    spread,
    lowerIsBetter,
    decimal,
    dayOrder,
    from,
    to,
  };
}

/** The readers' messages name no flag, because the window shows them too. */
const FLAGS: Record<ReadChoice, string> = {
  table: '--table N',
  header: '--header N',
  layout: '--column ROLE=TITLE, --swap, --across benchmarks or --header N',
  columns: '--column ROLE=TITLE',
  counts: '--column passes=TITLE or --column score=TITLE',
  cell: '--cell "ROW:COLUMN=TEXT" or --skip ROW, with the row’s name and the column’s number',
  unit: '--unit percent, fraction, rating or points',
  spread: '--spread 95, 90, standard-error or range',
  direction: '--lower-is-better, or --column rank=',
  decimal: '--decimal . or --decimal ,',
  dayOrder: '--day-order day-first or --day-order month-first',
};

/** `only` is for a command that has just that one of the flags. */
export function withFlagHint(error: unknown, only?: ReadChoice): unknown {
  if (!(error instanceof InputError)) return error;
  const { settledBy, ...fault } = error.fault;
  if (!settledBy || (only && settledBy !== only)) return error;
  return new InputError({ ...fault, remedy: `${fault.remedy} Or add: ${FLAGS[settledBy]}` });
}
