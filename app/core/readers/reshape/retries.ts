// Tries that stop at the first pass are one attempt with a budget. Averaged as repeats, they give a rate that nobody got.
import { groupBy } from '../../base';
import { sum } from '../../stats';
import { type Cell, cellText, quote, type Table, withRows } from '../../tables';
import { withoutDoubtfulCells } from '../columns/doubtful-cells';
import { NUMBERED } from '../columns/identity';
import { tryGrades } from '../columns/outcomes';
import type { Guess } from '../columns/roles';
import { readDollarCosts } from '../draft/currency';

/** Each task's last try, with the cost of them all. Null unless only failures were tried again, and all of them. */
export function withoutRetries({ table, columns }: Guess): { table: Table; notes: string[] } | null {
  const { model, name, harness, effort, board, task, solved, outcome, score } = columns;
  const [counter, grade] = [columns.attempt ?? columns.attempts, solved ?? outcome ?? score];
  if (counter?.index === undefined || !grade || (columns.attempt && columns.attempts)) return null;
  const numbers = counter.cells.map((cell) => Number(NUMBERED.exec(cellText(cell))?.[1]));
  const credits = tryGrades(grade).map((each) => each?.credit);
  const keyOf = (row: number) =>
    [model, name, harness, effort, board, task].map((column) => column?.cells[row]).join('\n');
  const tries = [...groupBy(table.rows.keys(), keyOf).values()].map((rows) =>
    rows.sort((a, b) => (numbers[a] ?? 0) - (numbers[b] ?? 0)),
  );
  const first = numbers[tries[0]?.[0] ?? 0] ?? NaN;
  const stopsAtPass = (rows: number[]) =>
    rows.every((row, at) => numbers[row] === first + at && (at === rows.length - 1 || credits[row] === 0)) &&
    (rows.length > 1 || credits[rows[0] ?? 0] !== 0);
  const retried = tries.filter(({ length }) => length > 1).length;
  if (retried < 2 || retried === tries.length || !tries.every(stopsAtPass)) return null;
  const cost = columns.costPerTask ?? columns.cost ?? columns.totalCost;
  const cleared = withoutDoubtfulCells({ cost }, true);
  const { dollars, notes } = readDollarCosts(cleared.columns.cost);
  const most = tries.reduce((longest, { length }) => Math.max(longest, length), 0);
  const last = withRows(
    table,
    tries.map((rows) => rows.at(-1) ?? 0),
  );
  const rows = last.rows.map((row, at) =>
    Array.from(row, (cell, index): Cell => {
      if (index === counter.index) return most;
      return index === cost?.index ? sum(tries[at]?.map((each) => dollars[each] ?? NaN) ?? []) || null : cell;
    }),
  );
  const said = `The tries in ${quote(counter.title)} stop at the first pass, so a task counts once, as passed within ${most} attempts, and costs what all its tries cost.`;
  return {
    table: { ...last, header: table.header.with(counter.index, 'Attempts'), rows },
    notes: [said, ...cleared.notes, ...notes],
  };
}
