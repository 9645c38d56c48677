import { compareText } from '../../base';
import type { NextStep } from '../../findings/steps';
import type { Row } from '../../model/board';
import type { Filters } from '../../model/board-entry';
import {
  attemptsOf,
  harnessesOf,
  passesFilters,
  sameHarness,
  taskCounts,
  taskSetsDiffer,
} from './candidates';
import type { Evidence } from './check';

interface Group {
  filters: Filters;
  rows: Row[];
}

/** Every group of the candidates that has one harness, one attempt budget and one task set. */
function comparableGroups({ candidates, entry, filled, intent, thresholds }: Evidence): Group[] {
  const gap = thresholds.taskSetGap;
  // Filters see the published rows, not their first tries.
  const keys = new Set(candidates.map((row) => row.key));
  const all: Group = { filters: entry.filters, rows: filled.rows.filter((row) => keys.has(row.key)) };
  const narrow = (group: Group, change: Partial<Filters>): Group => {
    const filters = { ...group.filters, ...change };
    return { filters, rows: group.rows.filter((row) => passesFilters(row, filters, gap)) };
  };
  let groups = [all];
  if (intent.choosing === 'model' && harnessesOf(all.rows).length > 1)
    groups = harnessesOf(all.rows).map(({ value }) => narrow(all, { harness: value }));
  if (attemptsOf(all.rows).length > 1)
    groups = groups.flatMap((group) => {
      const budgets = attemptsOf(group.rows);
      return budgets.length > 0 ? budgets.map(({ value }) => narrow(group, { attempts: value })) : group;
    });
  if (taskSetsDiffer(candidates, gap))
    groups = groups.flatMap((group) =>
      taskSetsDiffer(group.rows, gap)
        ? [...new Set(taskCounts(group.rows))].map((tasks) => narrow(group, { tasks }))
        : group,
    );
  // A comparison needs at least two rows.
  return groups.filter(({ rows }) => rows.length > 1);
}

/** Settles a tie between groups, so that the order of the rows never does. */
const compareFilters = (a: Filters, b: Filters): number =>
  compareText(a.harness ?? '', b.harness ?? '') ||
  Number(a.attempts === '1') - Number(b.attempts === '1') ||
  compareText(a.attempts ?? '', b.attempts ?? '');

/** The filter that makes the candidates comparable: the user's own harness, else the most rows. */
export function likeForLike(evidence: Evidence): NextStep | null {
  const own = ({ filters }: Group) => Number(sameHarness(filters.harness, evidence.intent.harness));
  // "2 or more attempts" is a range, so such rows may have had different budgets.
  const vague = ({ filters }: Group) => Number(filters.attempts?.endsWith('+') ?? false);
  const [best] = comparableGroups(evidence).sort(
    (a, b) =>
      own(b) - own(a) ||
      vague(a) - vague(b) ||
      b.rows.length - a.rows.length ||
      (b.filters.tasks ?? 0) - (a.filters.tasks ?? 0) ||
      compareFilters(a.filters, b.filters),
  );
  if (!best) return null;
  const { filters } = best;
  const newHarness = filters.harness === evidence.entry.filters.harness ? null : filters.harness;
  return {
    advice: { reason: 'like-for-like', figures: { rows: best.rows.length, filters, newHarness } },
    action: { type: 'filter', filters },
  };
}
