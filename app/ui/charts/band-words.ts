import { listOf, plural } from '../../core/base';
import type { Scale, Standing } from '../../core/findings/standing';
import {
  bestLowerBoundRow,
  isJudged,
  type Judged,
  relation,
  type Relation,
} from '../../core/method/rule/standings';
import type { Interval } from '../../core/stats';
import { formatBand, formatRanks, formatScore } from '../../core/words/scores';

/**
 * The shaded stretch of the axis, which belongs to one row.
 * Another row ties with that one exactly if its band touches the shade.
 */
export interface Shade {
  band: Interval;
  label: string;
}

export function shadeFor(
  rows: readonly Standing[],
  scale: Scale,
  against: Judged | null = null,
): Shade | null {
  const owner = against ?? bestLowerBoundRow(rows, scale);
  if (!owner) return null;
  return {
    band: owner.band,
    label: against ? 'its band' : owner === rows.find(isJudged) ? 'leader’s band' : 'band to reach',
  };
}

export const chartTitle = ({ label, higherIsBetter }: Scale, rows: readonly Standing[]): string =>
  `${label}, with ${rows.some(isJudged) ? '95%' : 'no'} bands${higherIsBetter ? '' : ' (lower is better)'}`;

/** How to read the marks that this chart has. */
export function chartKey(rows: readonly Standing[]): string {
  return [
    rows.some(isJudged) ? 'Bands that overlap are ties.' : 'So a gap cannot be told from a tie.',
    rows.some((row) => row.firstTry) && 'They are drawn for the score with a retry.',
    rows.some((row) => row.band?.published) && 'The inner line is the published ±, taken to 95%.',
    rows[0]?.view &&
      `The faint mark is the score ${rows[0].view.matched ? 'before weighting' : 'on work like yours'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A row as a screen reader says it. */
export function rowInWords(row: Standing, scale: Scale): string {
  const place = row.band ? `band ${formatBand(row.band, scale)}, rank ${formatRanks(row)}` : 'no band';
  return `${row.name}: ${formatScore(row.score, scale)}, ${place}${row.current ? ', in use today' : ''}`;
}

/** Names the rows that tie with this one. A may tie with B, and B with C, while A is ahead of C. */
export function tiesInWords(row: Standing, rows: readonly Standing[], scale: Scale): string {
  if (!isJudged(row))
    return `${row.name} has no band, so it is neither tied with, ahead of nor behind any row.`;
  const others = rows.filter(isJudged).filter((other) => other.key !== row.key);
  const count = (kind: Relation) =>
    others.filter((other) => relation(row.band, other.band, scale) === kind).length;
  const clauses = [
    `ties with ${count('tie') > 0 ? plural(count('tie'), 'row') : 'no row'}`,
    count('behind') > 0 && `is behind ${count('behind')}`,
    count('ahead') > 0 && `is ahead of ${count('ahead')}`,
  ];
  return `${row.name} ${listOf(clauses.filter((clause) => clause !== false))}.`;
}
