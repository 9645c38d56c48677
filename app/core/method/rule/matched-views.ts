import type { BoardAnalysis } from '../../findings/board';
import type { Standing } from '../../findings/standing';

/** The rows, each with its score in the other view. */
export function withOtherView(
  rows: readonly Standing[],
  others: readonly Standing[],
  matched: boolean,
): Standing[] {
  const scores = new Map(others.map(({ key, score }) => [key, score]));
  return rows.map((row) => ({
    ...row,
    tasks: row.tasks && Math.floor(row.tasks + 1e-9),
    view: { matched, otherScore: scores.get(row.key) ?? null },
  }));
}

/** Both standings, whichever was judged. `matched` is empty where there is none. */
export function viewsOf({ rows, matching }: Pick<BoardAnalysis, 'rows' | 'matching'>) {
  return matching?.judged
    ? { published: matching.otherRows, matched: rows }
    : { published: rows, matched: matching?.otherRows ?? [] };
}

/** The points that a row gains on work like the user's; null where it has no breakdown. */
export function matchedScoreChange({ score, view }: Standing): number | null {
  if (!view || score === null || view.otherScore === null) return null;
  return view.matched ? score - view.otherScore : view.otherScore - score;
}
