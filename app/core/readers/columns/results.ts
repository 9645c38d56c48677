import { formatCount, InputError } from '../../base';
import { findBenchmark } from '../../catalog';
import type { Row } from '../../model/board';
import type { Doubt } from '../../model/doubt';
import type { ReadOptions } from '../../model/read-options';
import {
  cellError,
  cellText,
  type Column,
  type Figure,
  isBlank,
  quote,
  readCounts,
  readFigures,
  titleKey,
} from '../../tables';
import { countAgrees, countBehind } from '../draft/counts';
import { tasksInCatalog } from '../draft/options';
import type { Columns } from './roles';
import { type ColumnUnit, scaled, settleUnit } from './unit';

type Result = Pick<Row, 'score' | 'tasks' | 'passes'> & { doubts: Doubt[] };

export interface ResultColumns {
  results: Result[];
  figures: (Figure | null)[];
  scale: ColumnUnit;
}

export type Counts = (number | null)[];

export const holdsRatios = (column: Column): boolean =>
  column.cells.some((cell) => /\d ?(\/|of|out of) ?\d|%/.test(String(cell)));

export const looksCounted = (column: Column): boolean =>
  column.cells.every(
    (cell) => isBlank(cell) || /^(\d+(,\d{3})*( ?\/ ?\d+(,\d{3})*)?|\d+\.0)$/.test(cellText(cell)),
  );

/** The title of a column of tasks that stands for all the attempts at them. */
export const ALL_ATTEMPTS = 'attempts at all tasks';

/** "Resolved" holds a percentage on some boards and a count on others. */
function holdsCounts(column: Column, tasksOf: (row: number) => number | null, tasksTitle: string): boolean {
  const isOverRepeats = tasksTitle === ALL_ATTEMPTS;
  const entries = readFigures(column).flatMap((figure, row) => (figure ? [{ ...figure, row }] : []));
  if (entries.some(({ value, percent, spread }) => percent || spread || !Number.isInteger(value)))
    return false;
  if (entries.some(({ value }) => value > 100)) return true;
  if (entries.some(({ value, row }) => value > (tasksOf(row) ?? Infinity))) return false;
  if (/passed|correct/i.test(column.title) || /^(total|out of)\b/.test(titleKey(tasksTitle))) return true;
  const isNoShare = ({ value, row }: (typeof entries)[number]) =>
    countBehind(value, tasksOf(row) ?? 100, 0) === null;
  if (isOverRepeats && entries.some(isNoShare)) return true;
  const unsure = entries.find(({ value, row }) => value > 0 && (tasksOf(row) ?? 100) !== 100);
  if (!unsure) return false;
  throw cellError(
    column,
    unsure.row,
    'is ambiguous: it could be a number of tasks or a percentage.',
    'Give the column the role "passes", or set the unit to percent.',
    'counts',
  );
}

function checkPasses(column: Column, row: number, passes: number, tasks: number): void {
  if (passes > tasks)
    throw cellError(
      column,
      row,
      `is more than the ${formatCount(tasks)} tasks.`,
      'Correct one of the two counts.',
    );
}

function fromCounts(column: Column, tasksOf: (row: number) => number | null): ResultColumns {
  const results = readCounts(column).map((passes, row): Result => {
    const tasks = tasksOf(row);
    if (passes === null) return { score: null, tasks, passes, doubts: [] };
    if (tasks === null)
      throw cellError(
        column,
        row,
        'is a count of passes, but not out of how many.',
        'Add a "tasks" column, or give the task count.',
      );
    checkPasses(column, row, passes, tasks);
    return { score: (100 * passes) / tasks, tasks, passes, doubts: [] };
  });
  return { results, figures: results.map(() => null), scale: { unit: 'percent', factor: 1, notes: [] } };
}

/** A count that misses the score by less than its last digit was only cut short, not rounded. */
function compare(
  refuse: (counted: string) => InputError,
  score: number,
  decimals: number,
  passes: number | null,
  tasks: number,
): Pick<Result, 'passes' | 'doubts'> {
  if (passes === null)
    return {
      passes,
      doubts: countBehind(score, tasks, decimals) === null ? [{ reason: 'noCount', figures: { score } }] : [],
    };
  if (countAgrees(passes, tasks, score, decimals)) return { passes, doubts: [] };
  if (Math.abs((100 * passes) / tasks - score) >= 10 ** -decimals)
    throw refuse(`${formatCount(passes)} of ${formatCount(tasks)}`);
  return { passes: null, doubts: [{ reason: 'countDisagrees', figures: { score, passes, tasks } }] };
}

/** The counts beside a score: in columns of their own, or together as 372/500. */
function countsBeside(column: Column | undefined, tasks: Counts): { passes: Counts; stated: Counts } {
  if (!column || !holdsRatios(column)) return { passes: readCounts(column), stated: tasks };
  const ratios = readFigures(column).map((figure) => figure?.ratio);
  return {
    passes: ratios.map((ratio) => ratio?.part ?? null),
    stated: ratios.map((ratio, row) => ratio?.whole ?? tasks[row] ?? null),
  };
}

function fromScores(
  column: Column,
  columns: Columns,
  taskCounts: Counts,
  options: ReadOptions,
): ResultColumns {
  const figures = readFigures(column);
  const { passes, stated } = countsBeside(columns.passes, taskCounts);
  const tasksOf = (row: number) => stated[row] ?? options.tasks ?? null;
  // A bare "n" or "total" beside ratings counts votes.
  const vague = /^(n|total|sample size)$/.test(titleKey(columns.tasks?.title ?? ''));
  const areLarge = figures.every((figure) => !figure || figure.value > 100);
  const scale = settleUnit(column, figures, {
    chosen: options.unit,
    expected: options.benchmark === undefined ? null : (findBenchmark(options.benchmark)?.unit ?? null),
    overTasks: (stated.some(Boolean) && !(vague && areLarge)) || (options.tasks !== undefined && !areLarge),
    provenPercent(row) {
      const [figure, count, tasks] = [figures[row], passes[row], tasksOf(row)];
      return Boolean(
        figure && count && tasks && countAgrees(count, tasks, figure.value, Math.max(1, figure.decimals)),
      );
    },
  });
  if (scale.unit !== 'percent' && columns.tasks)
    scale.notes.push(
      `The column ${quote(columns.tasks.title)} is not used, because the scores are not rates of success.`,
    );
  const results = figures.map((figure, row): Result => {
    const score = figure && scaled(figure.value, scale.factor);
    if (scale.unit !== 'percent') return { score, tasks: null, passes: null, doubts: [] };
    const [tasks, count] = [tasksOf(row), passes[row] ?? null];
    if (figure?.ratio) {
      if ((stated[row] ?? figure.ratio.whole) !== figure.ratio.whole)
        throw cellError(
          column,
          row,
          `disagrees with the row's task count, ${String(stated[row])}.`,
          'Correct one of the two.',
        );
      return { score, tasks: figure.ratio.whole, passes: figure.ratio.part, doubts: [] };
    }
    if (tasks === null) return { score, tasks, passes: null, doubts: [] };
    if (columns.passes && count !== null) checkPasses(columns.passes, row, count, tasks);
    if (!figure || score === null)
      return { score: count === null ? null : (100 * count) / tasks, tasks, passes: count, doubts: [] };
    const decimals = Math.max(0, figure.decimals - Math.log10(scale.factor));
    const refuse = (counted: string) =>
      cellError(
        column,
        row,
        `contradicts the row's count of tasks passed, ${counted}.`,
        'Correct one of the two, or leave one column unread.',
        'columns',
      );
    return { score, tasks, ...compare(refuse, score, decimals, count, tasks) };
  });
  return { results, figures, scale };
}

/** Each row's score, tasks and passes, from whichever of them the table gives. */
export function readResults(file: string, columns: Columns, options: ReadOptions): ResultColumns {
  const stated = readCounts(columns.tasks);
  if (columns.tasks && stated.includes(0))
    throw cellError(
      columns.tasks,
      stated.indexOf(0),
      'tasks cannot give a score.',
      'Correct the count, or leave it empty.',
    );
  const tasksOf = (row: number) => stated[row] ?? options.tasks ?? tasksInCatalog(options.benchmark);
  const { score, solved, passes, outcome } = columns;
  if (score) {
    const counts = passes ?? (solved && looksCounted(solved) ? solved : undefined);
    return fromScores(score, { ...columns, passes: counts }, stated, options);
  }
  if (solved && !passes && !options.unit && holdsCounts(solved, tasksOf, columns.tasks?.title ?? ''))
    return fromCounts(solved, tasksOf);
  if (solved) return fromScores(solved, columns, stated, options);
  if (passes && !holdsRatios(passes)) return fromCounts(passes, tasksOf);
  const last = passes ?? outcome;
  if (last) return fromScores(last, { ...columns, passes: undefined }, stated, options);
  throw new InputError({
    file,
    problem: 'The table has no column of scores.',
    remedy: 'Call that column "score".',
    settledBy: 'columns',
  });
}
