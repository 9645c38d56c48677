import { readFigures, readIntervals } from '../../../tables';
import type { DraftRow } from '../../draft/draft';
import { splitName } from '../../draft/model-names';
import { listingNote } from '../../draft/notes';
import { formatOf, type Mapping, type MappingContext } from '../../mapping/mapping';

const SCORE = ['score', 'Scores (%)', 'Score (%)'];

function baselineNotes(_: MappingContext, rows: DraftRow[]): string[] {
  const names = rows
    .filter(({ row }) => row.score === 50 && row.spread?.minus === 0 && row.spread.plus === 0)
    .map(({ row }) => row.name);
  return listingNote(
    'The baseline that the others are judged against scores 50 by definition, and has no band',
    names,
  );
}

/** The later tables have common column titles, which alone do not identify them. */
function showsBaseline({ column }: MappingContext): boolean {
  const intervals = readIntervals(column('CI (%)'));
  return readFigures(column(SCORE)).some((score, at) => {
    const interval = intervals[at];
    return score?.value === 50 && !!interval && 'minus' in interval && interval.minus + interval.plus === 0;
  });
}

const BOARD = { name: 'Arena-Hard', benchmark: 'arena-hard' };
const SHARED = { unit: 'points', amend: () => splitName, notes: baselineNotes } satisfies Partial<Mapping>;

export const readArenaHard = formatOf([
  {
    ...SHARED,
    identifiedBy: ['model', SCORE, 'CI (%)'],
    when: (context) =>
      /arena.?hard/i.test(context.file.name) ||
      context.options.benchmark === BOARD.benchmark ||
      showsBaseline(context),
    columns: { model: 'model', score: SCORE, interval: 'CI (%)' },
    spreadMeaning: '90',
    board: {
      ...BOARD,
      notes: [
        'This is a later table of Arena-Hard. Its intervals are 90% ones, and its prompts, judge and baseline may differ from those of 2024.',
      ],
    },
  },
  {
    ...SHARED,
    identifiedBy: ['model', 'score', ['rating_q025', 'CI', '95% CI'], ['avg_tokens', 'average #tokens']],
    when: ({ column, file }) => column('rating_q025') !== undefined || /arena.?hard/i.test(file.name),
    columns: {
      model: 'model',
      score: 'score',
      low: 'rating_q025',
      high: 'rating_q975',
      interval: ['CI', '95% CI'],
      date: 'date',
      boardDate: 'date',
    },
    spreadMeaning: '95',
    board: BOARD,
  },
]);
