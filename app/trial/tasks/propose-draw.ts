import { compareText, sizeBinOf } from '../../core/base';
import type { WorkShape } from '../../core/profile';
import { sum } from '../../core/stats';
import type { TaskKind } from '../plan/findings';
import type { TaskDetails } from '../plan/plan';

type Cells = NonNullable<WorkShape['cells']>;

/** Hamilton's largest remainder method: whole numbers that add up to `count`, each within one of its exact share. */
function quotasOf(cells: Cells, count: number): (TaskKind & { quota: number })[] {
  const total = sum(Object.values(cells).flat());
  if (total === 0) return [];
  const exact = Object.entries(cells)
    .flatMap(([language, mix]) => mix.map((share, bin) => ({ language, bin, due: (share / total) * count })))
    .sort((a, b) => (b.due % 1) - (a.due % 1) || compareText(a.language, b.language) || a.bin - b.bin);
  const spare = count - sum(exact.map(({ due }) => Math.floor(due)));
  return exact.map(({ due, ...cell }, index) => ({
    ...cell,
    quota: Math.floor(due) + Number(index < spare),
  }));
}

/** The same language at the next size is nearer than another language at the same size. */
export const distance = (cell: TaskKind, { language, lines }: TaskDetails): number =>
  Math.abs(sizeBinOf(lines) - cell.bin) + (language === cell.language ? 0 : 2.5);

/** Draws `count` of the shuffled changes. `missed` has a cell for each one that stands in for another kind. */
export function drawToMatch(shuffled: TaskDetails[], cells: Cells, count: number) {
  const left = new Set(shuffled);
  const missed: TaskKind[] = [];
  for (const { quota, ...cell } of quotasOf(cells, count)) {
    const own = shuffled.filter((change) => distance(cell, change) === 0).slice(0, quota);
    for (const change of own) left.delete(change);
    for (let short = own.length; short < quota; short++) missed.push(cell);
  }
  // Stand-ins are drawn only after every cell has drawn its own, so that a stand-in never causes another shortfall.
  for (const cell of missed) {
    left.delete(
      [...left].reduce((best, next) => (distance(cell, next) < distance(cell, best) ? next : best)),
    );
  }
  return { drawn: shuffled.filter((change) => !left.has(change)), missed };
}
