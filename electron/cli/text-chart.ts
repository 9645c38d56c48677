import { formatCount, formatDollars } from '../../app/core/base';
import type { Standing } from '../../app/core/findings/standing';
import { greatest, least } from '../../app/core/stats';
import { judgedViewWords } from '../../app/core/words/matched';
import { formatBand, formatRanks, formatScore } from '../../app/core/words/scores';
import type { WordedBoard } from '../../app/core/words/worded-board';
import { columns, table } from '../terminal/terminal';

const NAME_WIDTH = 40;

const shortened = (name: string) =>
  name.length > NAME_WIDTH ? `${name.slice(0, NAME_WIDTH - 15)}…${name.slice(-14)}` : name;

/**
 * Draws the band chart in characters.
 * A character is too coarse to show a tie, so the bounds are printed beside each band.
 */
export function textChart({ rows: all, scale, matching }: WordedBoard, most: number): string[] {
  const rows = all.filter((row, index) => index < most || row.current);
  if (rows.length === 0) return ['No row is a candidate.'];
  const retried = rows.some((row) => row.firstTry);
  const priced = rows.some((row) => row.costPerSuccess !== null);
  const values = rows
    .flatMap(({ score, band }) => [score, band?.low, band?.high])
    .filter((value) => typeof value === 'number');
  const [low, high] = [least(values), greatest(values)];
  const width = Math.max(16, columns() - NAME_WIDTH - 31 - (retried ? 11 : 0) - (priced ? 13 : 0));
  const at = (value: number) => Math.round(((value - low) / (high - low || 1)) * (width - 1));
  const bar = ({ score, band, shortlisted }: Standing) =>
    Array.from({ length: width }, (_, cell) => {
      if (score !== null && cell === at(score)) return shortlisted ? '●' : '○';
      return band && cell >= at(band.low) && cell <= at(band.high) ? (shortlisted ? '━' : '─') : ' ';
    }).join('');
  const lines = rows.map((row) => [
    formatRanks(row),
    shortened(row.current ? `${row.name} [in use]` : row.name),
    bar(row),
    formatScore(row.score, scale),
    formatBand(row.band, scale),
    retried ? formatScore(row.firstTry?.score ?? null, scale) : '',
    !priced ? '' : row.costPerSuccess === null ? 'unknown' : formatDollars(row.costPerSuccess),
  ]);
  const hidden = all.length - rows.length;
  return [
    ...table(
      [
        ['Rank', '', '', scale.label, '95% band', retried ? 'First try' : '', priced ? 'Per success' : ''],
        ...lines,
      ],
      [3, 4, 5, 6],
    ),
    ...(matching?.judged ? [judgedViewWords({ matching })] : []),
    `● no candidate is ahead of it. Bands that overlap are ties.${hidden > 0 ? ` --all draws the other ${formatCount(hidden)}.` : ''}`,
  ];
}
