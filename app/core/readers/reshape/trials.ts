// Passes out of trials are attempts where the row is a task, and else a rate over no known number of tasks.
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
import { type Guess, roleOfTitle } from '../columns/roles';
import { seemsBenchmark } from '../draft/benchmark-names';
import { readDollarCosts } from '../draft/currency';
import { noteIf } from '../draft/notes';
import { holdsOutcomes, measuresNoScore, OUT_OF, plainText, withTitle } from './cells';
import { attemptsIn, longTable } from './unpivot';

const TRIALS = /(^|\b(n|num|total|number of) )(trials|attempted|rollouts)$/;
const AT_A_TASK =
  /^((n|#|num|number of|total) )?(attempts|tries|runs|repeats|reps|seeds|epochs|samples|episodes|generations)( total| count| per task)?$|^(n|k|total|out of)$/;

interface Tried {
  table: Table;
  notes: string[];
}

/** A column's whole numbers under 100; null if it holds anything else. */
const smallCounts = ({ cells }: Column): number[] | null =>
  cells.every((cell) => isBlank(cell) || /^\d\d?(\.0)?$/.test(plainText(cell)))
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

function atEachTask(guess: Guess, task: Column): Tried | null {
  const { table, columns } = guess;
  const named = columns.passes ?? columns.solved ?? columns.outcome ?? columns.score;
  if (named?.cells.some((cell) => OUT_OF.test(plainText(cell)))) {
    const areTasks = holdsOutcomes(named) && !task.cells.slice(0, 50).map(plainText).some(seemsBenchmark);
    return areTasks ? byTrial(guess, named, null) : null;
  }
  if (columns.outcome && columns.outcome !== named) return null;
  const counted = table.header.flatMap((title, index) => {
    const column = columnAt(table, index);
    const isFree = [null, 'runs', 'attempts', 'tasks'].includes(roleOfTitle(title)) || index === named?.index;
    const counts = isFree ? smallCounts(column) : null;
    return counts ? { column, counts, key: titleKey(title) } : [];
  });
  type Counted = (typeof counted)[number];
  const isTrials = ({ key }: Counted) => TRIALS.test(key) || AT_A_TASK.test(key);
  const isConstant = ({ counts }: Counted) => new Set(counts.filter(Boolean)).size === 1;
  const isUnknown = (each: Counted) =>
    !isTrials(each) && !measuresNoScore(each.column.title) && !/test/.test(each.key);
  const own = counted.find(({ column }) => column.index === named?.index);
  const isUnnamed = !named && !hasGrade(guess);
  const pairs = (
    own ? [own] : isUnnamed ? counted.filter((each) => isUnknown(each) && !isConstant(each)) : []
  )
    // A column of ones and zeros is each task's outcome, unless its title says that it counts.
    .filter(({ counts }) => (columns.passes && own) ?? counts.some((count) => count > 1))
    .filter(({ column }) => column.index !== columns.score?.index)
    .flatMap((passes) =>
      counted
        .filter((each) => each !== passes && (isTrials(each) || (isUnknown(each) && isConstant(each))))
        .filter(
          (each) =>
            isTrials(each) || each.counts.some((count, row) => count > 1 && count === passes.counts[row]),
        )
        .filter((each) =>
          isTrials(each) && passes === own && columns.passes
            ? true
            : !each.counts.some((count, row) => (passes.counts[row] ?? 0) > count),
        )
        .map((trials) => ({ passes, trials })),
    );
  const titled = pairs.filter(({ trials }) => isTrials(trials));
  const [pair, rival] = titled.length > 0 ? titled : pairs;
  if (!pair || (rival && !(own && titled.length > 0))) return null;
  const { table: long, notes } = byTrial(guess, pair.passes.column, pair.trials.column);
  const said = `The column ${quote(pair.passes.column.title)} is read as the passes out of ${quote(pair.trials.column.title)} attempts at each task.`;
  return { table: long, notes: [said, ...notes] };
}

/** Null where the table gives no passes out of trials. */
export function withTrials(guess: Guess): Tried | null {
  const { table, columns } = guess;
  const { task, score, tasks, passes } = columns;
  if (task) return atEachTask(guess, task);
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
