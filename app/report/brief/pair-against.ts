import { capitalise, formatCount } from '../../core/base';
import { pairMargin, relationByBands } from '../../core/method/pair/against';
import { pairedTestWords } from '../../core/words/pair-against';
import type { WordedPair } from '../../core/words/worded-board';
import { type Block, text } from './blocks';
import type { IntervalRow } from './interval-chart';
import { marginAxis, signed, signedRange } from './pair-section';

function againstRow(pair: WordedPair, tested: boolean): IntervalRow {
  const { a, b, board } = pair;
  const stands = relationByBands(pair);
  const digits = { rating: 0, tokens: 0, percent: 1, points: Math.abs(b.score ?? 0) < 1 ? 2 : 1 }[
    board.scale.unit
  ];
  const { margin: value, range: band } = pairMargin(pair);
  return {
    label: a.name,
    value,
    band,
    lit: stands === 'ahead',
    figures: [
      value === null ? 'no score' : signed(value, digits),
      band ? signedRange(band, digits) : 'no band',
      capitalise(stands ?? 'not judged'),
      ...(tested ? [pairedTestWords(pair)] : []),
    ],
  };
}

/** Each pair's margin against its B, which is the same row in all of them. */
export function againstBlocks(pairs: readonly WordedPair[]): Block[] {
  const [first] = pairs;
  if (!first) return [];
  const { board, b } = first;
  const tested = pairs.some(({ test }) => test);
  const rowsOf = (wanted: boolean) =>
    pairs.filter(({ test }) => !!test === wanted).map((pair) => againstRow(pair, tested));
  const [paired, banded] = [rowsOf(true), rowsOf(false)];
  const others = board.rows.length - 1;
  return [
    {
      type: 'intervals',
      chart: {
        title: `Margins against ${b.name}`,
        key: `${board.scale.higherIsBetter ? 'Right' : 'Left'} of the line is better. Filled rows are ahead by their bands.`,
        source: `${board.name} · ${board.byline}${pairs.length < others ? ` · ${formatCount(pairs.length)} of ${formatCount(others)} other candidates` : ''}`,
        axis: marginAxis(board.scale.unit === 'tokens' ? 'Margin in tokens' : 'Margin in points', [
          ...paired,
          ...banded,
        ]),
        reference: { value: 0, label: 'level' },
        subject: 'Candidate',
        columns: ['Margin', 'Range', 'By bands', ...(tested ? ['Task by task'] : [])],
        rows:
          tested && banded.length > 0
            ? ['Task by task', ...paired, 'Bands only', ...banded]
            : [...paired, ...banded],
      },
    },
    ...[
      tested &&
        'The bands decide. Task by task is a second look, with a 95% range for each pair alone; “leans” is a gap that a board with this many pairs shows by chance.',
      banded.length > 0 &&
        'Without task-by-task results for both rows, the range is every gap that their two bands allow, which is wider.',
    ]
      .filter((note) => note !== false)
      .map((note) => text(note, 'muted')),
  ];
}
