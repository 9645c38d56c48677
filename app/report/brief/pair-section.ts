import { capitalise, formatCount, plural } from '../../core/base';
import type { PairTest } from '../../core/findings/pair-test';
import type { Scale } from '../../core/findings/standing';
import { pairMargin, pairsOn, relationByBands, rowOf } from '../../core/method/pair/pair';
import { entriesOf } from '../../core/model/inputs';
import type { Interval } from '../../core/stats';
import {
  missingWords,
  pairCautions,
  pairedTestWords,
  pairHeadline,
  pairLede,
  pairOriginWords,
  unseenWords,
} from '../../core/words/pair';
import { formatBand, formatScore, signed } from '../../core/words/scores';
import type { WordedPair } from '../../core/words/worded-board';
import type { SavedReport } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import type { IntervalRow } from './interval-chart';
import { type PointAxis, scoreAxis } from './point-chart';

const MOST_REPOSITORIES = 20;
/** Fewer tasks give a bar so wide that it would flatten all the others. */
const FEWEST_DRAWN = 10;
const POINTS: Scale = { unit: 'points', higherIsBetter: true, label: 'Margin' };

const signedRange = ({ low, high }: Interval, digits = 1): string =>
  `${signed(low, digits)} to ${signed(high, digits)}`;

/** An axis of margins, which always holds zero. */
const marginAxis = (title: string, rows: readonly IntervalRow[]): PointAxis =>
  scoreAxis(title, POINTS, [
    { score: 0, band: null },
    ...rows.map(({ value, band }) => ({ score: value ?? 0, band })),
  ]);

export function bandBlocks({ a, b, board: { name, byline, scale, matching } }: WordedPair): Block[] {
  const scores = [a, b].flatMap(({ score, band }) => (score === null ? [] : [{ score, band }]));
  if (scores.length === 0) return [text('Neither has a score.', 'muted')];
  return [
    {
      type: 'intervals',
      chart: {
        title: `Scores${matching?.judged ? ' on work like yours,' : ''} with 95% bands`,
        key: `Bands that overlap are ties.${scale.higherIsBetter ? '' : ' Lower is better.'}`,
        source: `${name} · ${byline}`,
        axis: scoreAxis(capitalise(scale.label), scale, scores),
        subject: 'Candidate',
        columns: ['Score', '95% band'],
        rows: [a, b].map((row) => ({
          label: row.current ? `${row.name} · in use today` : row.name,
          value: row.score,
          band: row.band,
          lit: true,
          figures: [formatScore(row.score, scale), formatBand(row.band, scale)],
        })),
      },
    },
  ];
}

const marginRow = (
  label: string,
  { margin, interval, tasks }: Pick<PairTest, 'margin' | 'interval' | 'tasks'>,
): IntervalRow => ({
  label,
  value: margin,
  band: interval,
  figures: [formatCount(tasks), signed(margin), signedRange(interval)],
});

const overall = (test: PairTest): IntervalRow => ({
  ...marginRow('All shared tasks', test),
  lit: true,
  special: true,
});

const unseen = ({ nextRepository: next }: PairTest): IntervalRow[] =>
  next
    ? [
        {
          label: 'An unseen repository',
          value: null,
          band: next.range,
          lit: true,
          figures: ['–', '–', signedRange(next.range)],
        },
      ]
    : [];

function marginChart({ a, b, board }: WordedPair, title: string, rows: IntervalRow[], note = ''): Block {
  return {
    type: 'intervals',
    chart: {
      title,
      key: `Right of the line favours ${a.name}; left, ${b.name}.`,
      source: `${board.name} · a bar that crosses the line could go either way.${note}`,
      axis: marginAxis('Margin in points', rows),
      reference: { value: 0, label: 'level' },
      subject: 'Measured on',
      columns: ['Tasks', 'Margin', '95% range'],
      rows,
    },
  };
}

function outcomeBlock({ a, b }: WordedPair, { outcomes, tasks }: PairTest): Block {
  if (!outcomes)
    return text(
      `Tasks were attempted more than once, so the two are compared on their pass rates at each of ${plural(tasks, 'task')}.`,
      'muted',
    );
  const { both, won, lost, neither } = outcomes;
  return {
    type: 'table',
    head: ['Solved by', 'Both', `Only ${a.name}`, `Only ${b.name}`, 'Neither'],
    rows: [[`Of ${plural(tasks, 'shared task')}`, ...[both, won, lost, neither].map(formatCount)]],
    numeric: [1, 2, 3, 4],
  };
}

export function taskBlocks(pair: WordedPair): Block[] {
  const { test } = pair;
  if (!test) return [text(missingWords(pair))];
  return blocks(outcomeBlock(pair, test), marginChart(pair, 'The margin', [overall(test)]));
}

export function repositoryBlocks(pair: WordedPair, test: PairTest): Block[] {
  const { repositories } = test;
  const shown = repositories.slice(0, MOST_REPOSITORIES).map((each) => ({
    ...marginRow(each.name, each),
    ...(each.tasks < FEWEST_DRAWN && { value: null, band: null }),
  }));
  const undrawn = shown.some(({ band }) => !band)
    ? ` Repositories with under ${FEWEST_DRAWN} tasks have figures only.`
    : '';
  const note =
    repositories.length > shown.length
      ? ` The ${shown.length} largest of ${formatCount(repositories.length)} repositories are listed; all are counted.`
      : '';
  return blocks(
    text(unseenWords(pair, test)),
    shown.length > 1 &&
      marginChart(
        pair,
        'The margin in each repository',
        [...shown, overall(test), ...unseen(test)],
        undrawn + note,
      ),
  );
}

export function pairSection({ report, results }: SavedReport): Section | false {
  const saved = results.pair;
  const board = results.boards.find(({ id }) => id === saved?.board);
  const entry = entriesOf(report).find(({ id }) => id === saved?.board);
  const [a, b] = [saved?.a, saved?.b].map((key) => board && rowOf(board, key));
  if (!saved || !board || !entry || !a || !b) return false;
  const pair = pairsOn(entry, board)(a, b, saved.test);
  const { test } = pair;
  const asked = typeof report.pair === 'string' ? null : report.pair;
  return {
    topic: `One pair on ${board.name}`,
    title: pairHeadline(pair),
    blocks: blocks(
      text(pairLede(pair), 'lead'),
      ...pairCautions(pair).map((caution) => text(caution, 'caution')),
      asked && text(pairOriginWords(asked, saved), 'muted'),
      ...(test
        ? blocks(
            outcomeBlock(pair, test),
            marginChart(pair, 'The margin', [overall(test), ...unseen(test)]),
            test.nextRepository && text(unseenWords(pair, test)),
          )
        : [...bandBlocks(pair), text(missingWords(pair), 'muted')]),
    ),
  };
}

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
  return blocks(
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
    tested &&
      text(
        'The bands decide. Task by task is a second look, with a 95% range for each pair alone; “leans” is a gap that a board with this many pairs shows by chance.',
        'muted',
      ),
    banded.length > 0 &&
      text(
        'Without task-by-task results for both rows, the range is every gap that their two bands allow, which is wider.',
        'muted',
      ),
  );
}
