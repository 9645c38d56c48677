import { formatCount, groupBy, plural } from '../../core/base';
import type { Scale } from '../../core/findings/standing';
import { type Breakdown, partsOf } from '../../core/method/parts/parts';
import type { Board, Row } from '../../core/model/board';
import { formatBand, formatScore } from '../../core/words/scores';
import { type Block, blocks, text } from './blocks';
import { scoreAxis } from './point-chart';

export const DIMENSIONS: Record<Breakdown, string> = {
  language: 'Language',
  size: 'Change size',
  repository: 'Repository',
};

const MOST_PARTS = 15;

/** Each of some rows on each part of the board, with its own task count and band. */
export function breakdownBlocks(
  board: Board,
  rows: readonly Row[],
  dimension: Breakdown,
  scale: Scale,
): Block[] {
  const all = rows.flatMap((row, index) =>
    partsOf(board, row, dimension).map((part) => ({ ...part, name: row.name, lit: index === 0 })),
  );
  const groups = [...groupBy(all, ({ label }) => label)];
  const mark = (label: string, { score, band, tasks, lit }: (typeof all)[number]) => ({
    label,
    value: score,
    band,
    lit,
    figures: [formatCount(tasks), formatScore(score, scale), formatBand(band, scale)],
  });
  const [only] = rows.length === 1 ? rows : [];
  const shown = groups.slice(0, MOST_PARTS);
  return blocks(
    all.length > 0 && {
      type: 'intervals',
      chart: {
        title: `${only?.name ?? board.name}, by ${DIMENSIONS[dimension].toLowerCase()}`,
        key: 'Each part has its own 95% band. Few tasks give a wide one, so look at the bands before the dots.',
        source: `From the results that ${board.name} publishes, on all the tasks that each row ran.`,
        axis: scoreAxis(
          scale.label,
          scale,
          shown.flatMap(([, parts]) => parts),
        ),
        subject: DIMENSIONS[dimension],
        columns: ['Tasks', scale.label, '95% band'],
        rows: shown.flatMap(([label, parts]) =>
          only
            ? parts.map((part) => mark(label, part))
            : [label, ...parts.map((part) => mark(part.name, part))],
        ),
      },
    },
    groups.length > MOST_PARTS &&
      text(
        `${plural(groups.length - MOST_PARTS, 'smaller part is', 'smaller parts are')} not drawn.`,
        'muted',
      ),
  );
}
