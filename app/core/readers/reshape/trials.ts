// Passes out of trials are attempts where the row is a task, and else a rate over no known number of tasks.
import { LIMITS, tooManyRecords } from '../../base';
import { sum } from '../../stats';
import {
  type Cell,
  type Column,
  columnAt,
  isBlank,
  quote,
  readCounts,
  type Table,
  titleKey,
} from '../../tables';
import { withoutDoubtfulCells } from '../columns/doubtful-cells';
import { hasGrade } from '../columns/grade';
import { type Guess, guessColumns, roleOfTitle } from '../columns/roles';
import { seemsBenchmark } from '../draft/benchmark-names';
import { readDollarCosts } from '../draft/currency';
import { noteIf } from '../draft/notes';
import { holdsOutcomes, measuresNoScore, OUT_OF, plainText, withTitle } from './cells';
import { onlyTasks, taskNote } from './only-column';
import { withoutRetries } from './retries';
import { attemptsIn, longTable } from './unpivot';

const TRIALS = /(^|\b(n|num|total|number of) )(trials|attempted|rollouts)$/;
const AT_A_TASK =
  /^((n|#|num|number of|total) )?(attempts|tries|runs|repeats|reps|seeds|epochs|samples|episodes|generations)( total| count| per task)?$|^(n|k|total|out of)$/;

interface Tried {
  table: Table;
  notes: string[];
}

/** A column's whole numbers under 1,000; null if it holds anything else. */
const smallCounts = ({ cells }: Column): number[] | null =>
  cells.every((cell) => isBlank(cell) || /^\d{1,3}(\.0)?$/.test(plainText(cell)))
    ? cells.map((cell) => parseInt(plainText(cell), 10))
    : null;

/** A row that gives a task's passes out of its trials becomes a row for each trial. */
function byTrial({ table, columns }: Guess, passes: Column, trials: Column | null): Tried {
  const { costPerTask, totalCost, cost, score } = columns;
  const dropped = [passes, trials, score, totalCost, cost].map((column) => column?.index);
  const keep = (_: unknown, at: number) => !dropped.includes(at);
  const summed = withoutDoubtfulCells({ totalCost: costPerTask ? undefined : totalCost }, true);
  const { dollars, notes } = readDollarCosts(summed.columns.totalCost);
  const header = [...table.header.filter(keep), 'Outcome', ...(dollars.length > 0 ? ['Cost per task'] : [])];
  if (sum(trials?.cells.map((cell) => Number(cell) || 0) ?? []) > LIMITS.records)
    throw tooManyRecords(table.file);
  const long = longTable(table, header, 1, (row, _, at) => {
    const counts = [passes, trials].flatMap((column) =>
      column ? plainText(column.cells[at]).replace(/\.0$/, '') : [],
    );
    const outcomes = attemptsIn(counts.some(isBlank) ? null : counts.join('/'));
    const cells = table.header.map((_, index): Cell => row[index] ?? null).filter(keep);
    return outcomes.map((outcome) => [...cells, outcome, dollars[at] ? dollars[at] / outcomes.length : null]);
  });
  const unsure = noteIf(
    cost !== undefined && !(costPerTask ?? totalCost),
    `Costs are left unknown, because the column ${quote(cost?.title ?? '')} does not say if it covers one attempt or all those at a task. Title it "cost per task" or "total cost".`,
  );
  return { table: long, notes: [...summed.notes, ...notes, ...unsure] };
}

interface Counted {
  column: Column;
  counts: number[];
  key: string;
}

const isConstant = ({ counts }: Counted): boolean => new Set(counts.filter(Boolean)).size === 1;
const isTitled = ({ key }: Counted): boolean => TRIALS.test(key) || AT_A_TASK.test(key);
const isUntitled = (each: Counted): boolean =>
  !isTitled(each) && !measuresNoScore(each.column.title) && !each.key.includes('test');

/** Whether one column can be the attempts of which the other counts the passes. `isNamed`: its title says that it counts. */
function isOutOf(passes: Counted, trials: Counted, isNamed: boolean): boolean {
  if (passes === trials || (isTitled(trials) && isNamed)) return passes !== trials;
  // Ones and zeros are each task's outcome, and a total that changes with the task is of its tests.
  if (!passes.counts.some((count) => count > 1) || passes.key.includes('test')) return false;
  if (trials.counts.some((count, row) => (passes.counts[row] ?? 0) > count)) return false;
  if (isTitled(trials)) return isConstant(trials) || !/^(n|total|out of)$/.test(trials.key);
  return (
    isUntitled(trials) &&
    isConstant(trials) &&
    trials.counts.some((count, row) => count === passes.counts[row])
  );
}

function atEachTask(guess: Guess, task: Column): Tried | null {
  const { table, columns } = guess;
  if (task.cells.slice(0, 50).map(plainText).some(seemsBenchmark)) return null;
  const named = columns.passes ?? columns.solved ?? columns.outcome ?? columns.score;
  if (named?.cells.some((cell) => OUT_OF.test(plainText(cell))))
    return holdsOutcomes(named) ? byTrial(guess, named, null) : null;
  if (named && columns.outcome && columns.outcome !== named) return null;
  const counted = table.header.flatMap((title, index): Counted[] => {
    const column = columnAt(table, index);
    const isFree = [null, 'runs', 'attempts', 'tasks'].includes(roleOfTitle(title)) || index === named?.index;
    const counts = isFree ? smallCounts(column) : null;
    return counts ? [{ column, counts, key: titleKey(title) }] : [];
  });
  const isUnnamed = !named && counted.length > 1 && !hasGrade(guess);
  const pairs = counted
    .filter((each) =>
      isUnnamed
        ? isUntitled(each) && !isConstant(each)
        : each.column.index === named?.index && named !== columns.score,
    )
    .flatMap((passes) =>
      counted.flatMap((trials) =>
        isOutOf(passes, trials, named !== undefined && named === columns.passes) ? { passes, trials } : [],
      ),
    );
  const titled = pairs.filter(({ trials }) => isTitled(trials));
  const [pair, rival] = titled.length > 0 ? titled : pairs;
  if (!pair || (rival && (isUnnamed || titled.length === 0))) return null;
  const { table: long, notes } = byTrial(guess, pair.passes.column, pair.trials.column);
  const said = `The column ${quote(pair.passes.column.title)} is read as the passes out of ${quote(pair.trials.column.title)} attempts at each task.`;
  return { table: long, notes: [said, ...notes] };
}

/** The same, where no title says which column is the task. A benchmark's rows would have a score. */
function atUntitledTasks(guess: Guess): Tried | null {
  const task = guess.columns.score || guess.columns.tasks ? undefined : onlyTasks(guess);
  if (task?.index === undefined) return null;
  const titled = guessColumns(withTitle(guess.table, task.index, 'Task'));
  const tried = atEachTask(titled, task);
  return tried && { ...tried, notes: [taskNote(task), ...tried.notes] };
}

const FAILURES = /^((n|#|num|number of) )?(failed|fails|failures|unresolved|unsolved|incorrect|wrong)$/;
const OTHER_ENDS = /\b(errors?|errored|skipped|timeouts?|timed out|crashed|partial|empty|ungraded)\b/;

/** Passes and failures add up to a total, unless the table gives one, or counts a third way to end. */
function withTotals(guess: Guess): Table | null {
  const { table, columns, unused } = guess;
  const [passes, failures] = [
    columns.passes ?? columns.solved,
    unused.find((title) => FAILURES.test(titleKey(title))),
  ];
  const isStated = (title: string) =>
    [TRIALS, AT_A_TASK, OTHER_ENDS].some((each) => each.test(titleKey(title)));
  if (!passes || !failures || (columns.score ?? columns.tasks) || table.header.some(isStated)) return null;
  const [passed, failed] = [
    smallCounts(passes),
    smallCounts(columnAt(table, table.header.indexOf(failures))),
  ];
  if (!passed?.some((count) => count > 1) || !failed) return null;
  const totalAt = (row: number) => (passed[row] ?? NaN) + (failed[row] ?? NaN) || null;
  return {
    ...table,
    header: ['Total', ...table.header],
    rows: table.rows.map((row, at) => [totalAt(at), ...row]),
  };
}

/** Null where the table gives no passes out of trials. */
export function withTrials(guess: Guess): Tried | null {
  const { table, columns } = guess;
  const { task, score, tasks, passes } = columns;
  const summed = withTotals(guess);
  if (summed)
    return (
      withTrials(guessColumns(summed)) ?? {
        table: summed,
        notes: ['Each row’s total is its passes plus its failures.'],
      }
    );
  if (task) return atEachTask(guess, task) ?? withoutRetries(guess);
  const untitled = atUntitledTasks(guess);
  if (untitled) return untitled;
  const found = table.header.findIndex((title) => TRIALS.test(titleKey(title)));
  if (passes?.index === undefined || found < 0 || (score && !tasks)) return null;
  const renamed = withTitle(table, passes.index, `${passes.title} (of trials)`);
  if (score) return { table: renamed, notes: [] };
  const [counts, totals] = [readCounts(passes), readCounts(columnAt(table, found))];
  const rateOf = (at: number) => {
    const [count = null, total] = [counts[at], totals[at]];
    return count === null || !total ? null : `${((100 * count) / total).toFixed(2)}%`;
  };
  const rows = table.rows.map((row, at) => [rateOf(at), ...row]);
  return { table: { ...table, header: ['Score', ...renamed.header], rows }, notes: [] };
}
