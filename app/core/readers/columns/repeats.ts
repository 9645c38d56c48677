// Twenty tasks tried three times are twenty tasks for a band, and sixty attempts for a count of passes or a bill.
import { formatCount, InputError } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { cellError, cellText, type Column, columnAt, quote, readCounts, titleKey } from '../../tables';
import { tasksInCatalog } from '../draft/options';
import { ALL_ATTEMPTS, type Counts, looksCounted, readResults, type ResultColumns } from './results';
import type { Columns, Guess } from './roles';

const COUNT =
  /^(?:(?:n|#|no|no of|num|number of|total|count of) )?(runs?|trials?|rollouts|episodes|attempts|attempted|tries|repeats?|reps|repetitions|seeds|epochs|samples|generations)(?: total| count| per (?:task|problem|instance|question))?$|^k$/;
const AT_EACH_TASK = /\b(repeats?|reps|repetitions|seeds|epochs|per)\b/;
/** These may also be a budget, of which the best attempt counts. */
const MAY_BE_BUDGET = /attempt|tries|^k$/;
const LIMIT = /\b(max|limit|budget|steps|turns|tests|time|timeout|tokens|context|params?)\b/;
const COUNTS_ATTEMPTS = /\b(trials?|attempt(s|ed)|rollouts|episodes|runs)\b/;
/** Few boards try each task more often than this. */
const MOST_REPEATS = 10;

export interface Repeats {
  /** For each row, the attempts at each task, and at all of them. */
  each: Counts;
  all: Counts;
  /** The column that gives `all`, if one does. */
  total?: Column;
  /** A column that may hold the repeats or a budget of attempts. */
  unsure?: Column;
}

const tryCounts = (column: Column | undefined): Counts =>
  column?.cells.every((cell) => /^(\d+(,\d{3})*(\.0)?|\D*)$/.test(cellText(cell)))
    ? readCounts({ ...column, onDoubt: () => undefined })
    : [];

const countsAttempts = ({ title }: Column): boolean =>
  COUNTS_ATTEMPTS.test(titleKey(title)) && !/task|instance|problem/i.test(title);

/** "Runs" may be at each task or at all of them. The task count tells which. */
export function readRepeats({ table, columns, keyRoles, settled }: Guess, options: ReadOptions): Repeats {
  const stated = readCounts(columns.runs).map((count) => (count === 0 ? null : count));
  if (columns.tasks && countsAttempts(columns.tasks))
    return { each: stated, all: readCounts(columns.tasks), total: columns.tasks };
  const counted = readCounts(columns.tasks);
  const tasks = table.rows.map(
    (_, row) => counted[row] ?? options.tasks ?? tasksInCatalog(options.benchmark),
  );
  const passes = tryCounts(columns.passes ?? columns.solved);
  const used = new Set(Object.values(columns).map(({ index }) => index));
  const free = table.header.flatMap((_, at) => (used.has(at) || keyRoles.has(at) ? [] : columnAt(table, at)));
  const isTitled = ({ title }: Column) => COUNT.test(titleKey(title));
  const rowsOf = (column: Column) =>
    tryCounts(column).flatMap((count, row) =>
      count ? { count, tasks: tasks[row] ?? 0, passes: passes[row] ?? 0 } : [],
    );
  const passesExceed = passes.some((count, row) => (count ?? 0) > (tasks[row] ?? Infinity));
  const isTotal = (column: Column): boolean => {
    const [key, all] = [titleKey(column.title), rowsOf(column)];
    if (AT_EACH_TASK.test(key) || all.some((row) => row.count < Math.max(row.tasks, row.passes)))
      return false;
    const isMany = all.some(({ count }) => count > MOST_REPEATS);
    const known = all.filter((row) => row.tasks > 0);
    if (known.length === 0) return isMany && column === columns.runs && passes.length > 0;
    const isMultiple =
      known.some((row) => row.count > row.tasks) && known.every((row) => row.count % row.tasks === 0);
    if (isTitled(column) && !/samples|generations/.test(key))
      return isMany || (isMultiple && column !== columns.attempts);
    const isFew = known.every((row) => row.count <= MOST_REPEATS * row.tasks);
    return isMultiple && isFew && !LIMIT.test(key) && (passesExceed || isTitled(column));
  };
  const guessed = (['runs', 'attempts'] as const).flatMap((role) =>
    settled.has(role) ? [] : (columns[role] ?? []),
  );
  const total = [...guessed, ...free.filter(isTitled), ...free.filter((column) => !isTitled(column))].find(
    isTotal,
  );
  const isFew = (column: Column) => {
    const all = rowsOf(column);
    return (
      column !== total &&
      all.length > 0 &&
      (AT_EACH_TASK.test(titleKey(column.title)) || all.every(({ count }) => count <= MOST_REPEATS))
    );
  };
  const holdsPasses = (column: Column) =>
    passesExceed && rowsOf(column).every((row) => row.passes <= row.count * row.tasks);
  const few = settled.has('runs') ? [] : free.filter(isFew);
  const isFirstTry = /(@|at) ?1\b/.test(titleKey(columns.score?.title ?? ''));
  const [untitled, rival] = few.filter(
    (column) => !LIMIT.test(titleKey(column.title)) && holdsPasses(column),
  );
  const other =
    few.find((column) => isTitled(column) && (isFirstTry || !MAY_BE_BUDGET.test(titleKey(column.title)))) ??
    (rival || total ? undefined : untitled);
  const repeats = columns.runs && columns.runs !== total ? stated : tryCounts(other);
  const totals = tryCounts(total);
  const isOnce = !columns.runs && !other && !total;
  return {
    total,
    unsure: isOnce
      ? few.find((column) => isTitled(column) && rowsOf(column).some(({ count }) => count > 1))
      : undefined,
    each: tasks.map((count, row) => {
      const share = (totals[row] ?? NaN) / (count ?? NaN);
      return [repeats[row], share].find((each) => each && Number.isInteger(each)) ?? null;
    }),
    all: tasks.map(
      (count, row) => totals[row] ?? ((count ?? 0) * (isOnce ? 1 : (repeats[row] ?? 0)) || null),
    ),
  };
}

const withNote = (read: ResultColumns, note: string): ResultColumns => ({
  ...read,
  scale: { ...read.scale, notes: [...read.scale.notes, note] },
});

function attempted(read: () => ResultColumns): ResultColumns | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Five tries at each of 89 tasks are 89 tasks. Counted as 445, they would give less than half the true band. */
const overTasks = (read: ResultColumns, tasksOf: (row: number) => number | null): ResultColumns => ({
  ...read,
  results: read.results.map(({ score }, row) => ({ score, tasks: tasksOf(row), passes: null, doubts: [] })),
});

/** Each row's results, where a count of passes may be out of the tasks or out of all the attempts at them. */
export function readOverRepeats(
  { table, columns }: Guess,
  { each, all, total }: Repeats,
  options: ReadOptions,
): ResultColumns {
  const read = (changed: Columns) => readResults(table.file, { ...columns, ...changed }, options);
  if (total && total === columns.tasks)
    return withNote(
      overTasks(read({}), (row) => {
        const tasks = (all[row] ?? NaN) / (each[row] ?? NaN);
        return Number.isInteger(tasks) ? tasks : (options.tasks ?? null);
      }),
      `The column ${quote(total.title)} counts attempts, not tasks, so it gives a task count only where the runs divide it.`,
    );
  const stated = readCounts(columns.tasks);
  const tasksOf = (row: number) => stated[row] ?? options.tasks ?? tasksInCatalog(options.benchmark);
  const repeated = all.findIndex((count, row) => (count ?? 0) > (tasksOf(row) ?? 0));
  const counts =
    columns.passes ?? (columns.solved && looksCounted(columns.solved) ? columns.solved : undefined);
  if (repeated < 0) return read({});
  const overAttempts = () =>
    withNote(
      overTasks(read({ tasks: { table, title: ALL_ATTEMPTS, cells: all } }), tasksOf),
      'Passes are counted out of every repeat of every task. The bands rest on the tasks alone.',
    );
  const plain = attempted(() => read({}));
  if (columns.score) {
    const result = plain instanceof InputError ? attempted(overAttempts) : plain;
    if (!(result instanceof InputError)) return result;
    // Such as the tasks that passed at least once.
    if (!counts) throw result;
    return withNote(
      read({ passes: undefined, solved: undefined }),
      `The column ${quote(counts.title)} gives the scores neither out of the tasks nor out of their repeats, so it is not used.`,
    );
  }
  const passes = tryCounts(counts);
  if (!options.unit && passes.some((count, row) => (count ?? 0) > (tasksOf(row) ?? Infinity)))
    return overAttempts();
  if (plain instanceof InputError) {
    if (
      all.some((_, row) => tasksOf(row) === null) ||
      counts?.cells.some((cell) => String(cell).includes('/'))
    )
      return overAttempts();
    throw plain;
  }
  const isCounted = plain.figures.every((figure) => !figure);
  if (!counts || !isCounted || /task|instance|problem/i.test(counts.title)) return plain;
  throw cellError(
    counts,
    repeated,
    `is ambiguous: it could be out of the ${formatCount(tasksOf(repeated) ?? 0)} tasks or out of the ${formatCount(all[repeated] ?? 0)} attempts.`,
    'Leave the column of repeats unread if it counts tasks, or choose the column of attempts as the task count.',
    'columns',
  );
}
