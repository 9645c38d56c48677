import { compareText, groupBy, InputError, LIMITS, plural } from '../../base';
import type { Doubt } from '../../model/doubt';
import { cellError, cellText, type Column, readCounts } from '../../tables';
import { readDollarCosts } from '../draft/currency';
import { type DraftBoard, draftRow, type DraftRow } from '../draft/draft';
import { tidyName } from '../draft/finish';
import { type Labels, readLabels } from './labels';
import { readGrades } from './outcomes';
import { type Columns, nameColumn } from './roles';

interface Attempt {
  labels: Labels;
  task: string;
  /** 0–1; null where the attempt was not graded. */
  grade: number | null;
  cost: number | null;
}

/** Per-task results are kept for every row and task, so their product must fit in memory. */
const MOST_CELLS = 10 * LIMITS.records;

/** Sorted first, so that rounding does not depend on the order of the rows. */
function mean(values: (number | null)[], factor = 1): number | null {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  return known.length > 0 ? (factor * known.reduce((sum, value) => sum + value, 0)) / known.length : null;
}

function sharedLabels(attempts: Attempt[]): Partial<Labels> {
  const agreed = <Field extends keyof Labels>(field: Field) => {
    const values = new Set(attempts.map(({ labels }) => labels[field]).filter((value) => value !== null));
    return values.size === 1 ? [...values][0] : undefined;
  };
  const dates = attempts.flatMap(({ labels }) => labels.date ?? []).sort(compareText);
  // Names that differ only in letter case are one model, under its commonest spelling.
  const [usual] = [...groupBy(attempts, ({ labels }) => labels.name ?? '')].sort(
    ([a, as], [b, bs]) => bs.length - as.length || compareText(a, b),
  );
  return {
    ...usual?.[1][0]?.labels,
    attempts: agreed('attempts'),
    verified: agreed('verified'),
    openWeights: agreed('openWeights'),
    released: agreed('released'),
    date: dates.at(-1),
  };
}

function rowOf(attempts: Attempt[], taskIds: string[]): DraftRow {
  const { name, ...labels } = sharedLabels(attempts);
  const byTask = groupBy(attempts, ({ task }) => task);
  const ofTasks = taskIds.map((id) => byTask.get(id) ?? []);
  const rates = ofTasks.map((tries) => mean(tries.map(({ grade }) => grade)));
  const counts = ofTasks.map((tries) => tries.filter(({ grade }) => grade !== null).length);
  const costs = ofTasks.map((tries) => mean(tries.map(({ cost }) => cost)));
  const tasks = counts.filter(Boolean).length;
  if (tasks === 0)
    return draftRow({ name: name ?? '', ...labels }, [
      { reason: 'noGradedAttempt', figures: { attempts: attempts.length } },
    ]);
  const doubts: Doubt[] = [];
  const ungraded = attempts.filter(({ grade }) => grade === null).length;
  if (ungraded > 0) doubts.push({ reason: 'ungraded', figures: { ungraded, attempts: attempts.length } });
  if (byTask.size < taskIds.length)
    doubts.push({
      reason: 'missingLeftOut',
      figures: { ran: byTask.size, tasks: taskIds.length },
    });
  const [repeats = 1, ...otherRepeats] = new Set(counts.filter(Boolean));
  const once = repeats === 1 && otherRepeats.length === 0;
  const passOrFail = once && rates.every((rate) => rate === null || Number.isInteger(rate));
  return draftRow(
    {
      name: name ?? '',
      ...labels,
      score: mean(rates, 100),
      tasks,
      passes: passOrFail ? rates.filter(Boolean).length : null,
      runs: otherRepeats.length === 0 ? repeats : null,
      costPerTask: mean(costs),
      perTask: { rates, attempts: once ? null : counts, costs: costs.some(Boolean) ? costs : null },
    },
    doubts,
  );
}

/** A table with one row for each attempt of a model at a task. The task is the unit: repeats are averaged first. */
export function readByTask(columns: Columns, task: Column, outcome: Column): Omit<DraftBoard, 'name'> {
  const [labelsOf, grades] = [readLabels(columns), readGrades(outcome, columns.status, 'partial')];
  const { dollars: costs, notes } = readDollarCosts(columns.costPerTask ?? columns.cost ?? columns.totalCost);
  const tidy = (text: string | null) => text && tidyName(text);
  const whose = ({ name, model, harness, harnessSetting, effort, attempts }: Labels) =>
    [name, model, harness, harnessSetting, effort, attempts]
      .map(tidy)
      .join('\n')
      .normalize('NFKC')
      .toLowerCase();
  const numbered = new Set<string>();
  // One row for all the runs at a task has their total.
  const isSummed =
    !(columns.costPerTask ?? columns.cost) &&
    columns.runs &&
    new Set(task.cells.map((cell, row) => `${whose(labelsOf(row))}\n${cellText(cell)}`)).size ===
      task.cells.length;
  const runs = isSummed ? readCounts(columns.runs) : [];
  const attempts = task.cells.map((cell, row): Attempt => {
    const [labels, id, cost] = [
      labelsOf(row),
      tidyName(cellText(cell)),
      (costs[row] ?? 0) / Math.max(1, runs[row] ?? 1),
    ];
    if (!id) throw cellError(task, row, 'names no task.', 'Fill in the task on every row.');
    if (!labels.name)
      throw cellError(nameColumn(columns) ?? task, row, 'names no model.', 'Fill in the model on every row.');
    const number = cellText(columns.attempt?.cells[row] ?? null);
    if (
      columns.attempt &&
      number &&
      numbered.size === numbered.add([whose(labels), id, number].join('\n')).size
    )
      throw cellError(
        columns.attempt,
        row,
        'is given twice for this model and task.',
        'Remove one row, or renumber it.',
      );
    return { labels, task: id, grade: grades[row]?.credit ?? null, cost: cost > 0 ? cost : null };
  });
  const taskIds = [...new Set(attempts.map((attempt) => attempt.task))].sort(compareText);
  const models = [...groupBy(attempts, ({ labels }) => whose(labels)).values()];
  if (models.length * taskIds.length > MOST_CELLS)
    throw new InputError({
      file: task.table.file,
      problem: `${plural(models.length, 'model')} by ${plural(taskIds.length, 'task')} is too many to compare task by task.`,
      remedy: 'Check the model and task columns, or keep fewer models.',
    });
  return { unit: 'percent', taskIds, rows: models.map((tries) => rowOf(tries, taskIds)), notes };
}
