import type { Standing } from '../../core/findings/standing';
import { gapAndHarness } from '../../core/method/compare/harness-spread';
import { gapAndHarnessWords } from '../../core/words/compare';
import { formatScore } from '../../core/words/scores';
import type { WordedBoard } from '../../core/words/worded-board';
import { type Block, text } from './blocks';
import { scoreAxis } from './point-chart';

/** The spread that harnesses give one model, beside the gap between two rows: by default the first two models. */
export function harnessBlocks(board: WordedBoard, pair?: readonly Standing[]): Block[] {
  const found = gapAndHarness(board, pair);
  if (!found) return [];
  const { name, scale } = board;
  const { gap } = found;
  const spreads = found.spreads.map((each) => ({ ...each, band: { low: 0, high: each.spread } }));
  const points = { ...scale, unit: scale.unit === 'percent' ? 'points' : scale.unit } as const;
  return [
    text(gapAndHarnessWords(found, scale)),
    {
      type: 'intervals',
      chart: {
        title: 'How far the harness moves one model',
        key: 'Each bar runs from a model’s worst harness to its best, at one effort and attempt budget. It includes run-to-run noise.',
        source: `All rows of ${name}, candidates or not.`,
        axis: scoreAxis('Points between its worst and best harness', points, [
          { score: gap, band: null },
          ...spreads.map(({ band }) => ({ score: 0, band })),
        ]),
        reference: { value: gap, label: 'their gap' },
        subject: 'Model',
        columns: ['Harnesses', 'Worst', 'Best'],
        rows: spreads.map(({ model, harnesses, lowest, highest, band, wider }) => ({
          label: model,
          value: null,
          band,
          lit: wider,
          figures: [String(harnesses), formatScore(lowest.score, scale), formatScore(highest.score, scale)],
        })),
      },
    },
  ];
}
