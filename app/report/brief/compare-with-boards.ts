import type { Scale } from '../../core/findings/standing';
import type { Interval } from '../../core/stats';
import { formatBand, formatScore } from '../../core/words/scores';
import type { BoardVersusTrial } from '../../trial/results/detail-findings';
import { boardVersusTrialLines } from '../../trial/words/compare-with-boards';
import type { WordedTrial } from '../../trial/words/worded-trial';
import { type Block, blocks } from './blocks';
import type { IntervalRow } from './interval-chart';
import { scoreAxis } from './point-chart';

export const PERCENT: Scale = { unit: 'percent', higherIsBetter: true, label: 'Passed' };

const markOf = (label: string, value: number | null, band: Interval | null, lit: boolean): IntervalRow => ({
  label,
  value,
  band,
  lit,
  figures: [formatScore(value, PERCENT), formatBand(band, PERCENT)],
});

/** The public bands beside the local ones, and whether the order held. Empty where no board has these candidates. */
export function boardVersusTrialBlocks(trial: WordedTrial, reality: BoardVersusTrial): Block[] {
  if (reality.boards.length === 0) return [];
  const valid = trial.candidates.filter(({ rate }) => rate !== null);
  const rates = reality.boards.filter(({ board }) => board.scale.unit === 'percent');
  const rows = [
    'Your runs',
    ...valid.map(({ name, rate, band }) => markOf(name, rate, band, true)),
    ...rates.flatMap(({ board, rows: found }) => [
      board.name,
      ...found.map(({ name, score, band }) => markOf(name, score, band, false)),
    ]),
  ];
  const marks = rows.flatMap((row) =>
    typeof row === 'string' || row.value === null ? [] : [{ score: row.value, band: row.band }],
  );
  const items = boardVersusTrialLines(reality);
  return blocks(
    { type: 'heading', text: 'Board against reality' },
    items.length > 0 && { type: 'list', items },
    rates.length > 0 && {
      type: 'intervals',
      chart: {
        title: 'Your runs beside the public boards',
        key: 'With 95% bands. The tasks differ, so compare the order within each group, not the levels.',
        source: `Your own runs; ${rates.map(({ board }) => board.name).join('; ')}.`,
        axis: scoreAxis('Tasks passed', PERCENT, marks),
        subject: 'Candidate',
        columns: ['Rate', '95% band'],
        rows,
      },
    },
  );
}
