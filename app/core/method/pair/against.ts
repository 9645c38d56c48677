import type { BoardAnalysis } from '../../findings/board';
import type { Standing } from '../../findings/standing';
import type { Interval } from '../../stats';
import { relation, type Relation } from '../rule/standings';
import type { Pair } from './pair';

/** How A stands to B; null where either has no band. */
export const relationByBands = ({ a, b, board }: Pair): Relation | null =>
  a.band && b.band && relation(a.band, b.band, board.scale);

export const excludesZero = ({ low, high }: Interval): boolean => low > 0 || high < 0;

/** How many other rows are ahead of this one, and so on. By the bands, as the verdict counts; null if it has none. */
export function countAgainst(
  { rows, scale }: BoardAnalysis,
  { key, band }: Standing,
): Record<Relation | 'bare', number> | null {
  if (!band) return null;
  const counts = { ahead: 0, tie: 0, behind: 0, bare: 0 };
  for (const row of rows) if (row.key !== key) counts[row.band ? relation(row.band, band, scale) : 'bare']++;
  return counts;
}

/** A minus B: task by task where that is known, else from the scores and their bands. */
export function pairMargin({ a, b, test }: Pair): { margin: number | null; range: Interval | null } {
  if (test) return { margin: test.margin, range: test.interval };
  return {
    margin: a.score === null || b.score === null ? null : a.score - b.score,
    // Every gap that the two bands allow: it misses zero exactly when they are apart.
    range: a.band && b.band && { low: a.band.low - b.band.high, high: a.band.high - b.band.low },
  };
}
