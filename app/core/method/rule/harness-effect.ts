import { compareText, groupBy } from '../../base';
import type { HarnessEffect } from '../../findings/standing';
import type { Row } from '../../model/board';
import { mean } from '../../stats';
import { harnessKey } from './candidates';
import type { Evidence } from './check';
import { effortOfRow } from './roster';

const MOST_KEPT = 6;

/** A harness with several rows of one model counts once, at their mean. */
function effectOn(model: string, rows: readonly Row[]): HarnessEffect[] {
  const scores = [...groupBy(rows, (row) => harnessKey(row.harness ?? '')).values()]
    .map((own) => ({
      harness: own.map((row) => row.harness ?? '').sort()[0] ?? '',
      score: mean(own.map((row) => row.score ?? 0).sort((a, b) => a - b)),
    }))
    .sort((a, b) => a.score - b.score || compareText(a.harness, b.harness));
  const [lowest, highest] = [scores[0], scores.at(-1)];
  return lowest && highest && scores.length > 1 ? [{ model, harnesses: scores.length, lowest, highest }] : [];
}

/**
 * How far the harness alone moves a model on this board, whichever rows are candidates: the same model, effort,
 * attempts and task count. The models met in most harnesses come first; choosing by spread would exaggerate it.
 */
export function harnessEffects({ filled, roster }: Pick<Evidence, 'filled' | 'roster'>): HarnessEffect[] {
  const known = filled.rows.filter(
    (row) => row.score !== null && row.harness !== null && row.model !== null && !row.attempts?.endsWith('+'),
  );
  if (new Set(known.map((row) => row.harness)).size < 2) return [];
  const groups = groupBy(known, (row) =>
    JSON.stringify([roster.modelOf(row), effortOfRow(row), row.attempts, row.tasks]),
  );
  return [...groups.values()]
    .flatMap((rows) =>
      rows
        .slice(0, 1)
        .flatMap((row) => effectOn([roster.modelOf(row), effortOfRow(row)].filter(Boolean).join(', '), rows)),
    )
    .sort((a, b) => b.harnesses - a.harnesses || compareText(a.model, b.model))
    .slice(0, MOST_KEPT);
}
