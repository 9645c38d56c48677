import { capitalise, compareText, groupBy, SIZE_BINS, sizeBinOf } from '../../base';
import type { Board, Row } from '../../model/board';
import { type Interval, mean } from '../../stats';
import { repositoryOf } from '../pair/repository';
import { bandOf } from '../rule/band';

export type Breakdown = 'language' | 'size' | 'repository';

/** A row's result on some of a board's tasks. */
export interface Part {
  label: string;
  tasks: number;
  score: number;
  band: Interval | null;
}

export const UNPLACED = 'Not known';

const RATES = { isRate: true, spreadMeaning: '95' } as const;
const SIZE_LABELS = SIZE_BINS.map(({ label }) => `${capitalise(label)} lines`);

function labelOf({ taskIds, taskShapes }: Board, dimension: Breakdown, task: number): string | null {
  if (dimension === 'repository') return repositoryOf(taskIds[task] ?? '');
  if (dimension === 'language') return taskShapes?.languages[task] ?? null;
  const lines = taskShapes?.lines[task] ?? null;
  return lines === null ? null : (SIZE_LABELS[sizeBinOf(lines)] ?? null);
}

function partOf(label: string, row: Row, own: Pick<Row, 'perTask'> & { score: number; tasks: number }): Part {
  return {
    label,
    tasks: own.tasks,
    score: own.score,
    band: bandOf({ ...row, ...own, passes: null, spread: null }, RATES),
  };
}

/** Sizes in their order; the others largest first. Tasks that cannot be placed make a part of their own. */
export function partsOf(board: Board, row: Row, dimension: Breakdown): Part[] {
  const { perTask, byLanguage } = row;
  const order = (a: Part, b: Part) =>
    dimension === 'size'
      ? SIZE_LABELS.indexOf(a.label) - SIZE_LABELS.indexOf(b.label)
      : b.tasks - a.tasks || compareText(a.label, b.label);
  if (dimension === 'language' && byLanguage)
    return Object.entries(byLanguage)
      .map(([label, own]) => partOf(label, row, { ...own, perTask: null }))
      .sort(order);
  const ran = perTask?.rates.flatMap((rate, task) => (rate === null ? [] : [{ rate, task }])) ?? [];
  const groups = groupBy(ran, ({ task }) => labelOf(board, dimension, task));
  const parts = [...groups].map(([label, tasks]) => {
    const rates = tasks.map(({ rate }) => rate);
    const attempts = perTask?.attempts ? tasks.map(({ task }) => perTask.attempts?.[task] ?? 1) : null;
    return {
      known: label !== null,
      part: partOf(label ?? UNPLACED, row, {
        score: 100 * mean(rates),
        tasks: rates.length,
        perTask: { rates, attempts, costs: null },
      }),
    };
  });
  const those = (known: boolean) => parts.filter((each) => each.known === known).map(({ part }) => part);
  return those(true).length > 0 ? [...those(true).sort(order), ...those(false)] : [];
}
