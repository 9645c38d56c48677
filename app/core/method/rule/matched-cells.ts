import { remembered, sizeBinOf } from '../../base';
import type { Dimension } from '../../findings/standing';
import type { Board, PerTask, Row } from '../../model/board';
import type { WorkShape } from '../../profile';
import { mean } from '../../stats';
import { familyOf } from './mixes';

/** A cell with fewer tasks covers nothing. */
export const LEAST_CELL_TASKS = 10;

/** One row's results in one cell. */
export interface CellResults {
  rate: number;
  tasks: number;
  /** Dollars a task; null unless every task has a cost. */
  cost: number | null;
}

/** A share of the user's work. Null: not matched on that dimension. */
interface WorkShare {
  language: string | null;
  bin: number | null;
  share: number;
}

export interface WorkCell {
  key: string;
  language: string | null;
  /** The share of all the user's work that it stands for. */
  weight: number;
}

export const cellKey = (language: string | null, bin: number | null): string =>
  `${language?.toLowerCase() ?? ''}/${bin ?? ''}`;

type Cells = readonly (string | null)[];

// A board is judged again for each pair of options and after each edit, and its tasks' results stay the same.
const knownCells = new WeakMap<Board, Map<string, Cells>>();
const knownTallies = new WeakMap<Cells, WeakMap<PerTask, Map<string, CellResults>>>();

/** The cell of each of the board's tasks; null where its shape is not known. */
export function taskCells(board: Board, by: readonly Dimension[]): Cells {
  const known = remembered(knownCells, board, () => new Map<string, Cells>());
  return remembered(known, by.join(), () => cellsOf(board, by));
}

function cellsOf({ taskIds, taskShapes }: Board, by: readonly Dimension[]): Cells {
  const [byLanguage, bySize] = [by.includes('language'), by.includes('size')];
  return taskIds.map((_, task) => {
    const [language, lines] = [taskShapes?.languages[task] ?? null, taskShapes?.lines[task] ?? null];
    if ((byLanguage && language === null) || (bySize && lines === null)) return null;
    return cellKey(byLanguage ? language : null, bySize && lines !== null ? sizeBinOf(lines) : null);
  });
}

function tally(perTask: PerTask, cells: Cells): Map<string, CellResults> {
  const tallies = new Map<string, CellResults>();
  const groups = new Map<string, { rates: number[]; costs: number[] }>();
  perTask.rates.forEach((rate, task) => {
    const [key, cost] = [cells[task], perTask.costs?.[task] ?? null];
    if (rate === null || !key) return;
    const group = groups.get(key) ?? { rates: [], costs: [] };
    groups.set(key, group);
    group.rates.push(rate);
    if (cost !== null) group.costs.push(cost);
  });
  for (const [key, { rates, costs }] of groups) {
    const tasks = rates.length;
    tallies.set(key, { rate: mean(rates), tasks, cost: costs.length === tasks ? mean(costs) : null });
  }
  return tallies;
}

/** A row's results by cell; empty where it has no such breakdown. */
export function talliesOf(
  { score, perTask, byLanguage = {} }: Row,
  cells: Cells,
  by: readonly Dimension[],
): ReadonlyMap<string, CellResults> {
  const tallies = new Map<string, CellResults>();
  if (score === null) return tallies;
  const known = remembered(knownTallies, cells, () => new WeakMap<PerTask, Map<string, CellResults>>());
  const byTask = perTask ? remembered(known, perTask, () => tally(perTask, cells)) : tallies;
  if (byTask.size > 0 || by.includes('size')) return byTask;
  for (const [language, { score: percent, tasks }] of Object.entries(byLanguage))
    tallies.set(cellKey(language, null), { rate: percent / 100, tasks, cost: null });
  return tallies;
}

function wantsOf({ cells, languages, sizes }: WorkShape, by: readonly Dimension[]): WorkShare[] {
  if (!by.includes('size'))
    return Object.entries(languages ?? {}).map(([language, share]) => ({ language, bin: null, share }));
  if (!by.includes('language')) return sizes?.map((share, bin) => ({ language: null, bin, share })) ?? [];
  return Object.entries(cells ?? {}).flatMap(([language, mix]) =>
    mix.map((share, bin) => ({ language, bin, share })),
  );
}

/** The cells that stand for the user's work: their own language's, else its sibling's. Scores play no part. */
export function coveredCells(
  work: WorkShape,
  by: readonly Dimension[],
  tasksIn: (key: string) => number,
): WorkCell[] {
  const cells = new Map<string, WorkCell>();
  for (const { language: own, bin, share } of wantsOf(work, by)) {
    const language = (own === null ? [null] : [own, ...familyOf(own)]).find(
      (each) => tasksIn(cellKey(each, bin)) >= LEAST_CELL_TASKS,
    );
    if (language === undefined || share <= 0) continue;
    // When two languages map to one cell, count its tasks only once.
    const key = cellKey(language, bin);
    cells.set(key, { key, language, weight: share + (cells.get(key)?.weight ?? 0) });
  }
  return [...cells.values()].sort((a, b) => b.weight - a.weight);
}
